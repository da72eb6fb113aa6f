import { itemAt, sum } from './lists.ts';
import { LEVELS, type Level } from './players.ts';
import type { Seat } from './rules.ts';

/** How ratings turn into wins in one game. `scripts/rating/fit.ts` measures it. */
export interface RatingScale {
  readonly bots: Readonly<Record<Level, number>>;
  /** The doubt about a newcomer, which is greater where the levels lie further apart. */
  readonly firstDoubt: number;
  /** How much more luck decides at a bigger table: a gap in ratings is multiplied by (2 / seats) to this power. */
  readonly crowding: number;
  /** With three seats or more, the parts of its neighbours' ratings that a seat's own gains. */
  readonly fromNext: number;
  readonly fromPrevious: number;
}

export interface Rating {
  readonly value: number;
  /** The standard deviation of `value`. */
  readonly doubt: number;
}

export interface RatedMatch {
  /** In playing order, from the seat after the player's. */
  readonly rivals: readonly Level[];
  /** The player's part of the win: 1, 0, or a half if two shared it. */
  readonly share: number;
}

/** A newcomer is taken to play like `easy`, which has this rating in every game. */
export const FIRST_VALUE = 1000;

export const firstRating = ({ firstDoubt }: RatingScale): Rating => ({ value: FIRST_VALUE, doubt: firstDoubt });

const LOWEST = 100;
/** People get better, so each match adds this much doubt, and the rating never sets. */
const DRIFT = 12;
const UNSURE_ABOVE = 130;
/** Elo's scale: between two players, 400 points are odds of ten to one. */
const LOG_ODDS_A_POINT = Math.LN10 / 400;

export const isUnsure = ({ doubt }: Rating) => doubt > UNSURE_ABOVE;

export const logOdds = (chance: number) => Math.log(chance / (1 - chance));

/** The share of wins that each seat can expect, given the seats' ratings. */
export function expectedShares(
  { crowding, fromNext, fromPrevious }: RatingScale,
  ratings: readonly number[],
): number[] {
  const seats = ratings.length;
  const at = (seat: Seat) => itemAt(ratings, (seat + seats) % seats);
  const weights = ratings.map((own, seat) => {
    const seated = seats > 2 ? own + fromNext * at(seat + 1) + fromPrevious * at(seat - 1) : own;
    return Math.exp(seated * LOG_ODDS_A_POINT * (2 / seats) ** crowding);
  });
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

export const expectedShare = (scale: RatingScale, value: number, rivals: readonly Level[]) =>
  itemAt(expectedShares(scale, [value, ...rivals.map((level) => scale.bots[level])]), 0);

/** Glicko's step, for a table of any size. */
export function ratingAfter(scale: RatingScale, { value, doubt }: Rating, { rivals, share }: RatedMatch): Rating {
  const expected = expectedShare(scale, value, rivals);
  const slope = logOdds(expectedShare(scale, value + 1, rivals)) - logOdds(expected);
  const prior = Math.min(doubt ** 2 + DRIFT ** 2, scale.firstDoubt ** 2);
  const variance = 1 / (1 / prior + slope ** 2 * expected * (1 - expected));
  // A favourite's shared win is less than was expected, but no win may cost points.
  const surprise = share > 0 ? Math.max(0, share - expected) : -expected;
  return { value: Math.max(LOWEST, value + variance * slope * surprise), doubt: Math.sqrt(variance) };
}

/** The weakest level that is rated higher, if any is. */
export const levelAbove = ({ bots }: RatingScale, value: number) => LEVELS.find((level) => bots[level] > value);

/** The strongest level that is not, if any. */
export const levelReached = ({ bots }: RatingScale, value: number) => LEVELS.findLast((level) => bots[level] <= value);
