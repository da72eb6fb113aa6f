import { itemAt } from '../../core/lists.ts';
import type { Seat } from '../../core/rules.ts';
import type { GameUi } from '../../games/game-ui.ts';

/** From 1. Equal scores share a place. */
export const placeOf = (ui: GameUi, scores: readonly number[], seat: Seat) =>
  1 + scores.filter((score) => ui.compareScores(score, itemAt(scores, seat)) < 0).length;
