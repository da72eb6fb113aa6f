import { steps } from '../../browser/history.ts';

/** Where a table is among the steps that led here, or -1 once it has been left. */
export const stepIndexOf = (code: string): number =>
  steps.get().findIndex(({ name, props }) => name === 'table' && (props as { code?: string }).code === code);
