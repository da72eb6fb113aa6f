import type { MatchRecord } from './record.ts';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** What a large search found of a position's best move. */
export interface Solution {
  readonly answer: readonly string[];
  readonly runnerUp: readonly string[];
  /** The chance of winning after the answer, and after the runner-up. */
  readonly winChances: readonly number[];
  /** What the runner-up loses in the game's own score, if the search measures that. */
  readonly scoreLost?: number;
}

/** A puzzle as a game's `puzzles.json` has it. */
export interface MinedPuzzle extends Solution {
  /** A place in `DIFFICULTIES`. */
  readonly difficulty: number;
  readonly seed: number;
  readonly players: number;
  /** The moves that lead to the position, with commas between them. */
  readonly moves: string;
}

/** A position to solve: the seat to act after the record's last move. */
export interface Puzzle {
  readonly id: string;
  readonly record: MatchRecord;
  readonly answer: readonly string[];
  /** Only a mined puzzle has one, and no other right answer. A player's own mistake is put right by any good move. */
  readonly mined?: MinedPuzzle;
}
