import type { Options } from './options.ts';
import type { SeatEntry } from './players.ts';
import type { GameId } from './rules.ts';

/** Only house rules need format 2, which makes an earlier release refuse them. Any other match is format 1. */
export const RECORD_FORMATS = [1, 2] as const;
export const LATEST_RECORD_FORMAT = 2;
export const MAX_RECORD_BYTES = 1024 * 1024;
export const MAX_MOVES = 10_000;

/** The save, the replay, the share link and the bug report. It gives away every hidden card. */
export interface MatchRecord {
  readonly format: (typeof RECORD_FORMATS)[number];
  readonly game: GameId;
  readonly seed: number;
  readonly seats: readonly SeatEntry[];
  /** The house rules: only what differs from the standard, and absent if nothing does. */
  readonly options?: Options;
  readonly deal?: unknown;
  readonly moves: readonly string[];
  /** The places in `moves`, from 0, of those that a bot made in a person's seat. */
  readonly standIns?: readonly number[];
}

/** Who plays which game: all that is known of a match whose cards are elsewhere. */
export type Seating = Pick<MatchRecord, 'game' | 'seats' | 'options'>;

/** `options` are as `houseRules` gives them. */
export function newRecord(game: GameId, seats: readonly SeatEntry[], seed: number, options: Options = {}): MatchRecord {
  const record = { format: 1, game, seed, seats, moves: [] } as const;
  return Object.keys(options).length > 0 ? { ...record, format: 2, options } : record;
}

/** The match as it stood after so many moves. */
export function recordUpTo({ standIns = [], ...record }: MatchRecord, moveCount: number): MatchRecord {
  const earlier = standIns.filter((place) => place < moveCount);
  return { ...record, moves: record.moves.slice(0, moveCount), ...(earlier.length > 0 && { standIns: earlier }) };
}

export function writeRecord({ format, game, seed, seats, options, deal, moves, standIns }: MatchRecord): string {
  return JSON.stringify({ format, game, seed, seats, options, deal, moves, standIns });
}
