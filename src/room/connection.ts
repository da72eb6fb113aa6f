import type { SeatEntry } from '../core/players.ts';
import type { GameEvent, GameView, Seat } from '../core/rules.ts';

// All that passes between a room and a table is plain JSON, so the room may be in this tab or on a server.

/** Someone who looks at a match: a seat, or null for a spectator. */
export type Viewer = Seat | null;

/** One event, and the table just after it, as each of the receiver's viewers sees it. */
export interface Beat {
  readonly event: GameEvent;
  readonly views: readonly GameView[];
}

/** What followed from the moves that took the match from `from` moves to `moveCount`. */
export interface Update {
  readonly from: number;
  readonly moveCount: number;
  readonly beats: readonly Beat[];
}

/** Where to take a match up: the table after the events of `log`, and any beats that are still to be shown. */
export interface Snapshot {
  readonly moveCount: number;
  readonly log: readonly GameEvent[];
  readonly views: readonly GameView[];
  readonly beats: readonly Beat[];
}

/**
 * Why a move was not made. Nothing has changed then.
 * - `stale`: the match has moved on since the move was chosen, or the move was sent twice.
 * - `not-your-turn`: another seat is to act, or the moves reach into its turn.
 * - `illegal`: the rules forbid it.
 * - `too-long`: the match has as many moves as a record can hold.
 * - `unavailable`: it could not be stored or sent, and may be tried again.
 */
export type MoveRefusal = 'stale' | 'not-your-turn' | 'illegal' | 'too-long' | 'unavailable';

/** All that a table knows of its match. */
export interface Connection {
  readonly seats: readonly SeatEntry[];
  /** The seats that are played from this device. */
  readonly mine: readonly Seat[];
  /** Whether the match stands still until the table calls `ready`. Only a room in this tab does. */
  readonly waitsForTable: boolean;
  snapshot(): Snapshot;
  /** An update may come twice. After one that does not follow on from the last, start again from `snapshot`. */
  watch(listener: (update: Update) => void): () => void;
  /** Makes all of the moves or none. `moveCount` is how many had been made when they were chosen. */
  submit(seat: Seat, moves: readonly string[], moveCount: number): Promise<MoveRefusal | null>;
  /** The table has shown that many moves, and is waiting for the next. */
  ready(moveCount: number): void;
}

export function viewOf(views: readonly GameView[], viewer: Viewer): GameView {
  const view = views.find(({ seat }) => seat === viewer);
  if (!view) throw new RangeError(`This device has no view for ${viewer ?? 'a spectator'}.`);
  return view;
}

/** A device with one seat always looks from it. Any other needs a spectator's view as well. */
export const viewersFor = (mine: readonly Seat[]): Viewer[] => (mine.length === 1 ? [...mine] : [null, ...mine]);
