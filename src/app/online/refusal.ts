import { dismiss, notify } from '../../browser/notices.ts';
import { refusalText } from '../../text/en/online.ts';

const NOTICE = 'online';

export const announceRefusal = (code: string) => notify(NOTICE, () => refusalText(code));

export const dismissRefusal = () => dismiss(NOTICE);

/** Sends a request to the table, and says why if it is refused. Settles with whether it was done. */
export async function request(outcome: Promise<string | null>): Promise<boolean> {
  dismissRefusal();
  const refusal = await outcome;
  if (refusal && refusal !== 'closed') announceRefusal(refusal);
  return refusal === null;
}
