import type { Seat } from '../../../core/rules.ts';
import { finalTally } from './counting.ts';
import type { ZooOptions } from './options.ts';
import type { Bid, OpenTable, PastRound } from './types.ts';

export interface CheckedBid extends Bid {
  /** The count that a call would have found at that moment. */
  readonly found: number;
  readonly wasTrue: boolean;
  readonly wasCalled: boolean;
}

export function checkedBids({ bids, pile }: PastRound, options: ZooOptions): CheckedBid[] {
  let cardsDown = 0;
  return bids.map((bid, index) => {
    if (bid.from) cardsDown++;
    const cards = pile.slice(0, cardsDown).map(({ card }) => card);
    const found = finalTally(cards, bid.animal, options).count;
    return { ...bid, found, wasTrue: found >= bid.count, wasCalled: index === bids.length - 1 };
  });
}

export interface Honesty {
  readonly claims: number;
  /** Claims that a call would have caught. */
  readonly bluffs: number;
  /** Bluffs that nobody called. */
  readonly escaped: number;
}

/** Every claim of the finished rounds. */
export const pastBids = ({ history, options }: OpenTable) => history.flatMap((round) => checkedBids(round, options));

export const honestyOf = (table: OpenTable, seat: Seat) => honestyIn(pastBids(table), seat);

export function honestyIn(bids: readonly CheckedBid[], seat: Seat): Honesty {
  const claims = bids.filter((bid) => bid.seat === seat);
  const bluffs = claims.filter(({ wasTrue }) => !wasTrue);
  return { claims: claims.length, bluffs: bluffs.length, escaped: bluffs.filter(({ wasCalled }) => !wasCalled).length };
}
