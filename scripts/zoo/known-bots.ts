import type { KnownRival } from '../../src/core/coach.ts';
import { type Habits, withHabit } from '../../src/core/journey.ts';
import type { Bot, GameView } from '../../src/core/rules.ts';
import { zooBots } from '../../src/games/zoo/bots/index.ts';
import type { Claim } from '../../src/games/zoo/engine/claims.ts';
import { finalTally } from '../../src/games/zoo/engine/counting.ts';
import { zooEngine } from '../../src/games/zoo/engine/index.ts';
import type { ZooState, ZooView } from '../../src/games/zoo/engine/types.ts';
import { zooHabits } from '../../src/games/zoo/journey/habits.ts';

/** The tables that the coach is measured at, in turn. */
export const TABLE_SIZES = [2, 3, 2, 4, 3, 5, 2, 6];

const HABITS: Habits = zooHabits;

export function botFor({ level, habit }: KnownRival): Bot<ZooView> {
  return withHabit(zooEngine, zooBots[level] as Bot<GameView>, habit && HABITS[habit]);
}

export function isTrueIn({ pile, options }: ZooState, { count, animal }: Claim): boolean {
  const cards = pile.map(({ card }) => card);
  return finalTally(cards, animal, options).count >= count;
}
