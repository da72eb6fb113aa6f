import { isOneOf } from '../../core/lists.ts';
import { LEVELS, PLAYER_KINDS, type PlayerKind } from '../../core/players.ts';
import { firstRating, type RatedMatch, type Rating, ratingAfter } from '../../core/rating.ts';
import type { GameId } from '../../core/rules.ts';
import { scaleOf } from '../../games/rating-scales.ts';
import type { Save } from '../../storage/saves.ts';
import { keyedResults, keyOf, type Result, resultOf, showsSkill } from '../../storage/statistics.ts';
import type { GameStorage } from '../../storage/storage.ts';

/** What one match did to the rating. */
export interface RatingStep {
  readonly key: string;
  readonly before: Rating;
  readonly after: Rating;
}

/** A local match's key ends in its seats. A lesson's has none, which leaves its chosen deal unrated. */
function playersIn(key: string): PlayerKind[] {
  const [, digits = ''] = /^result:[a-z]+-\d+-(\d+)$/.exec(key) ?? [];
  return [...digits].flatMap((digit) => PLAYER_KINDS[Number(digit)] ?? []);
}

/** Null unless one person played bots, unaided and by the standard rules. */
function ratedMatch(key: string, result: Result): RatedMatch | null {
  const { players = playersIn(key), outcome, winners = 2 } = result;
  const seat = players.indexOf('human');
  const rivals = [...players.slice(seat + 1), ...players.slice(0, seat)];
  if (!showsSkill(result) || seat < 0 || rivals.length === 0) return null;
  if (!rivals.every((rival) => isOneOf(LEVELS, rival))) return null;
  return { rivals, share: outcome === 'won' ? 1 : outcome === 'shared' ? 1 / winners : 0 };
}

/** No rating is stored, so browsers that hold the same results agree, however they came by them. */
export function ratingOf(storage: GameStorage, game: GameId): { rating: Rating; steps: RatingStep[] } {
  const scale = scaleOf(game);
  const steps: RatingStep[] = [];
  let rating = firstRating(scale);
  for (const [key, result] of keyedResults(storage, game)) {
    const match = ratedMatch(key, result);
    if (!match) continue;
    const before = rating;
    rating = ratingAfter(scale, before, match);
    steps.push({ key, before, after: rating });
  }
  return { rating, steps };
}

/** Undefined if this match was not rated. */
export function stepOf(storage: GameStorage, save: Save, steps: readonly RatingStep[]): RatingStep | undefined {
  const key = resultOf(storage, save) && keyOf(storage, save);
  return steps.find((step) => step.key === key);
}
