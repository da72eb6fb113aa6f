import { itemAt } from '../core/lists.ts';
import type { MatchRecord, Seating } from '../core/record.ts';
import type { AnyEngine, Seat } from '../core/rules.ts';
import { store, until } from '../core/store.ts';
import { type Connection, viewersFor } from './connection.ts';
import { type BotTurn, type Commit, Room } from './room.ts';

interface LocalRoomOptions {
  readonly engine: AnyEngine;
  readonly record: MatchRecord;
  readonly mine: readonly Seat[];
  /** The type of event whose result was left unread, and is to be shown again. */
  readonly unreadResult?: string | undefined;
  askBot(turn: BotTurn): Promise<string>;
  save(commit: Commit): void;
  /** Settles once the match is not paused. */
  unpaused(signal: AbortSignal): Promise<void>;
  onError(error: unknown): void;
}

/** A room in this tab, and the connection to it. Its bots think at once, but move only when the table is ready. */
export function openLocalRoom(options: LocalRoomOptions): { room: Room; connection: Connection } {
  const { engine, record, mine, unreadResult } = options;
  const shownMoves = store(-1);

  const room = new Room(engine, record, {
    async store(commit) {
      options.save(commit);
      return null;
    },
    botAt(seat) {
      const { player } = itemAt(record.seats, seat);
      return player === 'human' ? null : player;
    },
    async askBot(turn, signal) {
      const move = await options.askBot(turn);
      await until(shownMoves, (shown) => shown === turn.moveCount, signal);
      await options.unpaused(signal);
      return move;
    },
    onBotError: options.onError,
  });

  return { room, connection: { ...connectTo(room, record, mine, unreadResult), ready: shownMoves.set } };
}

/** A connection to a room in this tab. */
export function connectTo(room: Room, { seats }: Seating, mine: readonly Seat[], unreadResult?: string): Connection {
  const viewers = viewersFor(mine);
  return {
    seats,
    mine,
    waitsForTable: true,
    snapshot: () => room.snapshot(viewers, unreadResult),
    watch: (listener) => room.watch(viewers, listener),
    submit: async (seat, moves, moveCount) =>
      mine.includes(seat) ? room.submit(seat, moves, moveCount) : 'not-your-turn',
    ready() {},
  };
}
