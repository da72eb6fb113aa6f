import { strangerNames } from '../../../generated/text/online.ts';

/** A name from a public table, in the current language. */
export function strangerName(name: string): string {
  return Object.entries(strangerNames()).find(([english]) => english === name)?.[1] ?? name;
}
