import { onlineText } from '../../../generated/text/online.ts';
import { dismiss, notify } from '../../browser/notices.ts';

const NOTICE = 'online';

/** The words for a refusal's code. Those that only a program can bring about share one line. */
export function describeTableRefusal(code: string): string {
  const { refusals } = onlineText();
  return Object.entries(refusals).find(([known]) => known === code)?.[1] ?? refusals.other;
}

export const announceRefusal = (code: string) => notify(NOTICE, () => describeTableRefusal(code));

export const dismissRefusal = () => dismiss(NOTICE);

/** Sends a request to the table, and says why if it is refused. Settles with whether it was done. */
export async function request(outcome: Promise<string | null>): Promise<boolean> {
  dismissRefusal();
  const refusal = await outcome;
  if (refusal && refusal !== 'closed') announceRefusal(refusal);
  return refusal === null;
}
