import { sum } from './lists.ts';

/** From the best to the worst. */
export const GRADES = ['good', 'slip', 'mistake', 'blunder'] as const;
export type Grade = (typeof GRADES)[number];

const LEAST_COSTS: Readonly<Record<Grade, number>> = { good: 0, slip: 0.03, mistake: 0.07, blunder: 0.18 };

/** A player whose choices cost this much on average has an accuracy of 50. */
const HALVING_COST = 0.07;
/** Below 1, the scale is steepest at the top, so that one blunder shows even in a match of few choices. */
const CURVE = 0.7;
/** No one choice counts for more than this, so that a single disaster does not hide how the rest were played. */
const HIGHEST_COST = 0.4;

export const gradeOf = (cost: number): Grade => GRADES.findLast((grade) => cost >= LEAST_COSTS[grade]) ?? 'good';

/** A whole number from 0 to 100, or null if there was no choice to judge. */
export function accuracyFrom(costs: readonly number[]): number | null {
  if (costs.length === 0) return null;
  const mean = sum(costs.map((cost) => Math.min(cost, HIGHEST_COST))) / costs.length;
  return Math.round(100 * 0.5 ** ((mean / HALVING_COST) ** CURVE));
}
