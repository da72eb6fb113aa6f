import { onlineText } from '../../../generated/text/online.ts';
import { dismiss, notify } from '../../browser/notices.ts';
import { isStaticCopy } from '../../online/server-address.ts';
import type { LimitReached } from '../../protocol/refusals.ts';

const NOTICE = 'online';

/** The words for a refusal's code. Those that only a program can bring about share one line. */
export function describeTableRefusal(code: string, limit?: LimitReached): string {
  const { refusals, limits } = onlineText();
  const minutes = Math.ceil((limit?.waitSeconds ?? 0) / 60);
  if (limit && limit.rate !== 'requests' && limit.rate !== 'reactions') return limits[limit.rate]({ minutes });
  if (code === 'wrong-version' && isStaticCopy()) return refusals['other-version-copy'];
  return Object.entries(refusals).find(([known]) => known === code)?.[1] ?? refusals.other;
}

export const announceRefusal = (code: string, limit?: LimitReached) =>
  notify(NOTICE, () => describeTableRefusal(code, limit));

export const announceNewName = (name: string) => notify(NOTICE, () => onlineText().nameReplaced({ name }));

export const dismissRefusal = () => dismiss(NOTICE);

/** Sends a request to the table, and says why if it is refused. Settles with whether it was done. */
export async function request(outcome: Promise<string | null>): Promise<boolean> {
  dismissRefusal();
  const refusal = await outcome;
  if (refusal && refusal !== 'closed') announceRefusal(refusal);
  return refusal === null;
}
