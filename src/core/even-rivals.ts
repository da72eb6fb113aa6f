import { itemAt } from './lists.ts';
import { LEVELS, type Level } from './players.ts';
import { shuffled } from './random.ts';
import { expectedShare, levelAbove, levelReached, logOdds, type RatingScale } from './rating.ts';
import type { Random } from './rules.ts';

/** Small tables come more often, since they are won more often and say more about the player. */
const SIZES = [2, 2, 3, 3, 3, 4, 4, 5, 6];
/** In log odds. It allows 43% to 57% at a table of two, and 20% to 31% at one of four. */
const EVEN_WITHIN = 0.3;

const lineUps = (levels: readonly Level[], count: number): Level[][] =>
  count === 0 ? [[]] : lineUps(levels, count - 1).flatMap((rivals) => levels.map((level) => [...rivals, level]));

/**
 * Rivals against whom this rating wins one match in as many as there are seats, or as near to that as there are. They
 * are of the levels on either side of it, in playing order from the seat after the player's.
 */
export function evenRivals(scale: RatingScale, value: number, maxPlayers: number, random: Random): Level[] {
  const levels = LEVELS.filter((level) => level === levelReached(scale, value) || level === levelAbove(scale, value));
  const unevenness = (rivals: readonly Level[]) =>
    Math.abs(logOdds(expectedShare(scale, value, rivals)) - logOdds(1 / (rivals.length + 1)));
  const sizes = shuffled(SIZES, random).filter((size) => size <= maxPlayers);
  const choices = sizes.flatMap((size) => shuffled(lineUps(levels, size - 1), random));
  // Beyond the bots' range no match is even, and the most even would always be of one size.
  if (levels.length === 1) return itemAt(choices, 0);
  const even = choices.find((rivals) => unevenness(rivals) <= EVEN_WITHIN);
  return even ?? choices.reduce((best, rivals) => (unevenness(rivals) < unevenness(best) ? rivals : best));
}
