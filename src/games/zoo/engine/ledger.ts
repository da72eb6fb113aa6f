import type { Seat } from '../../../core/rules.ts';
import { finalTally } from './counting.ts';
import type { PastRound } from './types.ts';

export interface Honesty {
  readonly claims: number;
  /** Claims that a call would have caught. */
  readonly bluffs: number;
  /** Bluffs that nobody called. */
  readonly escaped: number;
}

export function honestyOf(history: readonly PastRound[], seat: Seat): Honesty {
  const honesty = { claims: 0, bluffs: 0, escaped: 0 };
  for (const { bids, pile } of history) {
    let cardsDown = 0;
    bids.forEach((bid, index) => {
      if (bid.from) cardsDown++;
      if (bid.seat !== seat) return;
      honesty.claims++;
      const cards = pile.slice(0, cardsDown).map(({ card }) => card);
      if (finalTally(cards, bid.animal).count >= bid.count) return;
      honesty.bluffs++;
      if (index < bids.length - 1) honesty.escaped++;
    });
  }
  return honesty;
}
