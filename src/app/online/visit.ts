import { steps } from '../../browser/history.ts';
import type { TableClient } from '../../online/client.ts';
import { openTable } from '../../online/page-client.ts';
import { forgetSeatKey, readSeatKey, writeSeatKey } from '../../storage/seat-keys.ts';
import { callToTable } from './call-to-table.ts';
import { keepAwake } from './keep-awake.ts';
import { keepMatches } from './keep-matches.ts';
import { explainSeat } from './seat-notices.ts';
import { stepIndexOf } from './table-step.ts';
import { signalTurns } from './turn-signal.ts';

/** This tab's stay at an online table. It lasts through lobbies, matches and reviews, until the table's step is left. */
export interface Visit {
  readonly code: string;
  readonly client: TableClient;
  /** Aborts when the visit ends. */
  readonly signal: AbortSignal;
}

/** How long a tab that has left keeps trying to say so, if its line is down. */
const FAREWELL_MS = 60_000;

let current: Visit | null = null;

/** The token is stored before any seat is taken with it, so that a reload at any moment finds the seat. */
function keepSeatKey({ code, client }: Visit): void {
  let noted = '';
  function note(): void {
    const table = client.table.get();
    const seat = table?.seats.find(({ id }) => id === table.me);
    const isSeated = seat !== undefined && !(seat.standIn === 'left' && table?.phase === 'over');
    const state = `${isSeated} ${table?.matchNumber}`;
    if (state === noted) return;
    noted = state;
    writeSeatKey({ ...readSeatKey(code), code, token: client.token, seatedAt: isSeated ? Date.now() : 0 });
  }
  client.table.watch(note);
  client.status.watch((status) => status.state === 'failed' && status.cause === 'no-table' && forgetSeatKey(code));
}

/** Tells the table that its player has gone, so that nobody waits for them, and then hangs up. */
function sayFarewell({ code, client }: Visit): void {
  if (client.table.get()?.me == null) {
    client.close();
    return;
  }
  const timer = setTimeout(hangUp, FAREWELL_MS);
  // A farewell that is still waiting for the line must not follow its player back to the table.
  const unwatch = steps.watch(() => stepIndexOf(code) >= 0 && hangUp());
  function hangUp(): void {
    clearTimeout(timer);
    unwatch();
    client.close();
  }
  client.stepOut().then(hangUp);
}

/** The visit to that table, which is begun if it is not under way. */
export function visitTable(server: string, code: string): Visit {
  if (current?.code === code) return current;
  const ended = new AbortController();
  const client = openTable(server, code, readSeatKey(code)?.token);
  const visit = { code, client, signal: ended.signal };
  const unwatch = steps.watch(() => {
    if (stepIndexOf(code) >= 0) return;
    unwatch();
    ended.abort();
    sayFarewell(visit);
    if (current === visit) current = null;
  });
  keepSeatKey(visit);
  for (const attend of [keepMatches, callToTable, signalTurns, keepAwake, explainSeat]) attend(visit);
  current = visit;
  return visit;
}

export const currentVisit = (): Visit | null => current;
