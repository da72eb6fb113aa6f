import { quote } from '../core/checks.ts';
import type { Options } from '../core/options.ts';
import type { PlayerKind } from '../core/players.ts';
import type { MatchRecord } from '../core/record.ts';
import type { GameId, GameView, Seat } from '../core/rules.ts';
import { until } from '../core/store.ts';
import { OnlineError, type RefusalCode } from '../protocol/refusals.ts';
import { FIRST_ANSWER_MS, requestTable, TableClient } from './client.ts';
import type { RemoteMatch } from './remote-match.ts';

export type { MatchRecord } from '../core/record.ts';
export { OnlineError, type RefusalCode } from '../protocol/refusals.ts';

export interface TablePlan {
  readonly game: GameId;
  /** In playing order: `human` for each person or program that will join, and a level for each bot. */
  readonly seats: readonly PlayerKind[];
  /** House rules, as the library's `start` takes them. */
  readonly options?: Options;
}

/** Sits down under a name, returns to the seat that a token holds, or only watches. */
export type Joining = { readonly name: string } | { readonly token: string } | { readonly watch: true };

export interface Progress<View extends GameView = GameView> {
  readonly moveCount: number;
  /** What the library's `view(state, seat)` gives after that many moves. */
  readonly view: View;
  /** Null until the match is over, or has been cut short because a record holds no more moves. */
  readonly record: MatchRecord | null;
}

export interface Player<View extends GameView = GameView> {
  /** Null for a spectator. Until the match begins, a host may change it. */
  readonly seat: Seat | null;
  /** The secret that holds the seat. */
  readonly token: string;
  /** Calls the listener once the match has begun: at once, and as it moves on. Returns the function that stops it. */
  subscribe(listener: (progress: Progress<View>) => void): () => void;
  /** Settles when the move is stored. Rejects with an `OnlineError`, and then nothing has changed. */
  move(move: string): Promise<void>;
  /** Disconnects, and keeps the seat for its token. */
  close(): void;
}

/** Makes a table that starts when its last person joins, and resolves to its code. */
export async function createTable(server: string, { game, seats, options }: TablePlan): Promise<string> {
  return (await requestTable(server, { type: 'create', game, seats, options })).code;
}

async function enter(client: TableClient, joining: Joining): Promise<RefusalCode | null> {
  await until(client.status, ({ state }) => state !== 'connecting', new AbortController().signal);
  const status = client.status.get();
  if (status.state === 'failed') throw new OnlineError(status.cause, status);
  if ('token' in joining && joining.token !== undefined) return client.table.get()?.me === null ? 'wrong-token' : null;
  if ('watch' in joining && joining.watch) return null;
  return 'name' in joining ? client.sit({ name: joining.name }) : 'bad-name';
}

async function move(client: TableClient, text: string): Promise<void> {
  const isMyTurn = () => {
    const view = client.match.get()?.view;
    return view !== undefined && view.seat !== null && view.seat === view.toAct;
  };
  // The caller may have heard of the last move, through another client, before this one has.
  if (!isMyTurn() && client.status.get().state === 'online') await client.requests.ask({ type: 'sync' });
  const match = client.match.get();
  const request = { match: match?.number ?? 0, moveCount: match?.moveCount ?? 0, moves: [text] };
  const answer = await client.requests.ask({ type: 'move', ...request });
  if (answer.refusal === 'illegal')
    throw new OnlineError('illegal', { detail: `The rules do not allow ${quote(text)} now.` });
  if (answer.refusal) throw new OnlineError(answer.refusal, answer);
}

function subscribe(client: TableClient, listener: (progress: Progress) => void): () => void {
  let unwatchMoves = () => {};
  function follow(match: RemoteMatch | null): void {
    unwatchMoves();
    if (!match) return;
    const report = () => listener({ moveCount: match.moveCount, view: match.view, record: match.record.get() });
    unwatchMoves = match.watch(report);
    report();
  }
  const unwatchMatch = client.match.watch(follow);
  follow(client.match.get());
  return () => {
    unwatchMatch();
    unwatchMoves();
  };
}

/** Joins the table with that code. The connection then comes back by itself until it is closed. */
export async function joinTable<View extends GameView = GameView>(
  server: string,
  code: string,
  joining: Joining,
): Promise<Player<View>> {
  const client = new TableClient(server, code, 'token' in joining ? joining.token : undefined);
  // Once the table is open, a seat may have been taken, so only an answer ends the wait.
  const timer = setTimeout(
    () => client.status.get().state === 'connecting' && client.requests.giveUp(),
    FIRST_ANSWER_MS,
  );
  const refusal = await enter(client, joining).finally(() => clearTimeout(timer));
  if (refusal) {
    client.close();
    throw new OnlineError(refusal);
  }
  return {
    get seat() {
      const table = client.table.get();
      const seat = table?.seats.findIndex(({ id }) => id === table.me) ?? -1;
      return seat < 0 ? null : seat;
    },
    token: client.token,
    subscribe: (listener) => subscribe(client, listener as (progress: Progress) => void),
    move: (text) => move(client, text),
    close: () => client.close(),
  };
}
