import type { AbraOptions } from '../engine/options.ts';

/** The goal of the games that the networks learned from. */
export const LEARNED_GOAL = 22;

/** A leader so far from the goal will hardly reach it in one exam. */
const OUT_OF_REACH = 16;

/** How a network is shown a race to another goal. It holds for a whole search, so that all its ratings compare. */
export interface Horizon {
  /** Added to every score. */
  readonly headStart: number;
  /** Scales the network's logits. It is below 1 if the race is longer than the one shown, in which a lead counts for less. */
  readonly trust: number;
}

/** Scores keep their distances from the goal, unless that is further off than the networks have ever seen it. */
export function horizonOf({ goal }: AbraOptions, scores: readonly number[]): Horizon {
  const best = Math.max(...scores);
  const shownGoal = Math.min(goal, Math.max(LEARNED_GOAL + Math.min(...scores), best + OUT_OF_REACH));
  const trust = shownGoal === goal ? 1 : Math.sqrt((shownGoal - best) / (goal - best));
  return { headStart: LEARNED_GOAL - shownGoal, trust };
}
