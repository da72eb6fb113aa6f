import type { Seat } from '../../../../core/rules.ts';
import type { Source } from '../../engine/types.ts';
import type { Card } from './tally.ts';

/** A card on its way to the pile. It is null if it is hidden from us. */
export interface Added {
  readonly from: Source;
  readonly card: Card | null;
}

/** A claim, and the card that came with it. */
export interface Turn {
  readonly seat: Seat;
  /** Null for a claim without a card. */
  readonly from: Source | null;
  readonly card: Card | null;
  readonly count: number;
  readonly animal: number;
  /** How far the count is above the lowest that was legal. */
  readonly jump: number;
}
