import { itemAt } from '../core/lists.ts';
import type { Seat } from '../core/rules.ts';
import type { GameKit } from '../games/kit.ts';

/** From 1. Equal scores share a place. */
export function placeOf(kit: GameKit, scores: readonly number[], seat: Seat): number {
  return 1 + scores.filter((score) => kit.compareScores(score, itemAt(scores, seat)) < 0).length;
}
