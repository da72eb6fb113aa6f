import type { Seat } from '../../core/rules.ts';
import type { Setup } from './entries.ts';
import { isPresent } from './seats.ts';

export interface Turn {
  readonly seat: Seat;
  /** When the moves before it will have been shown. Infinity while the table is paused, or waits for its stage. */
  readonly shownAt: number;
}

/** From when the person who is to act keeps the table waiting. Null for a bot, and where nobody is timed. */
export function turnStart(setup: Setup, turn: Turn | null): number | null {
  if (!turn || turn.shownAt === Infinity || setup.kind === 'fixed') return null;
  const seat = setup.seats[turn.seat];
  if (!seat?.holder || seat.standIn !== null || !setup.seats.some(isPresent)) return null;
  return Math.max(turn.shownAt, setup.resumedAt, seat.backAt);
}
