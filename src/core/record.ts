import type { SeatEntry } from './players.ts';
import type { GameId } from './rules.ts';

export const RECORD_FORMAT = 1;
export const MAX_RECORD_BYTES = 1024 * 1024;
export const MAX_MOVES = 10_000;

/** The save, the replay, the share link and the bug report. It gives away every hidden card. */
export interface MatchRecord {
  readonly format: typeof RECORD_FORMAT;
  readonly game: GameId;
  readonly seed: number;
  readonly seats: readonly SeatEntry[];
  readonly deal?: unknown;
  readonly moves: readonly string[];
  /** The places in `moves`, from 0, of those that a bot made in a person's seat. */
  readonly standIns?: readonly number[];
}

/** Who plays which game: all that is known of a match whose cards are elsewhere. */
export type Seating = Pick<MatchRecord, 'game' | 'seats'>;

export function newRecord(game: GameId, seats: readonly SeatEntry[], seed: number): MatchRecord {
  return { format: RECORD_FORMAT, game, seed, seats, moves: [] };
}

/** The match as it stood after so many moves. */
export function recordUpTo({ standIns = [], ...record }: MatchRecord, moveCount: number): MatchRecord {
  const earlier = standIns.filter((place) => place < moveCount);
  return { ...record, moves: record.moves.slice(0, moveCount), ...(earlier.length > 0 && { standIns: earlier }) };
}

export function writeRecord({ format, game, seed, seats, deal, moves, standIns }: MatchRecord): string {
  return JSON.stringify({ format, game, seed, seats, deal, moves, standIns });
}
