import type { Seat } from '../../../../core/rules.ts';
import type { Source } from '../../engine/types.ts';
import type { Card } from './tally.ts';

/** A card on its way to the pile. It is null if it is hidden from us. */
export interface Added {
  readonly from: Source;
  readonly card: Card | null;
  /** It lies face up. */
  readonly isOpen: boolean;
}

/** A claim, and the card that came with it. */
export interface Turn {
  readonly seat: Seat;
  /** Null for a claim without a card. */
  readonly from: Source | null;
  readonly card: Card | null;
  readonly isOpen: boolean;
  readonly count: number;
  readonly animal: number;
  /** How far the count is above the lowest that was legal. */
  readonly jump: number;
}

/** The turn added a card that this seat cannot see. */
export const isHiddenFrom = (turn: Turn, seat: Seat) => turn.from !== null && !turn.isOpen && turn.seat !== seat;
