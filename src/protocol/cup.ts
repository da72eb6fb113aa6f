import type { GameId } from '../core/rules.ts';
import type { Person } from './table.ts';

export const MIN_CUP_MATCHES = 2;
export const MAX_CUP_MATCHES = 6;

/** A table with a cup has a place for so many people, whichever game comes next. */
export const CUP_PLACES = 6;

export interface CupPlan {
  readonly length: number;
  /** The games take turns, from the table's present one. */
  readonly alternates: boolean;
}

/** A person in the standings. Bots have no place there. */
export interface CupPlayer extends Person {
  /** Of their seat. */
  readonly id: number;
  readonly points: number;
  /** How many of the points came with the last match. */
  readonly gained: number;
  /** What those were for. A seat that a stand-in mostly played gains none, and nor does someone who had left. */
  readonly gainedFor: 'playing' | 'sitting-out' | 'coming-late' | 'stand-in' | 'absence';
  /** In how many matches no other person did better. It breaks a tie on points. */
  readonly firsts: number;
  readonly hasPlayed: boolean;
}

/** A match that has counted. */
export interface CupResult {
  readonly matchNumber: number;
  readonly game: GameId;
  /** The people who did best. */
  readonly best: readonly Person[];
  /** They won the match too, and no bot did better. */
  readonly isWin: boolean;
  /** One person played it, who had only bots to beat. */
  readonly isAgainstBots: boolean;
  /** What it gives someone who had no seat in it. */
  readonly averagePoints: number;
}

export interface CupState extends CupPlan {
  readonly results: readonly CupResult[];
  /** The games of the matches that are still to count, one under way included. Empty once the cup is over. */
  readonly coming: readonly GameId[];
  /** The best first. */
  readonly standings: readonly CupPlayer[];
  /** The ids of those who have won the cup. */
  readonly champions: readonly number[];
  /** The ids of the seats that would sit out if the next match began now. */
  readonly sittingOutNext: readonly number[];
}
