import type { Played } from '../../../core/journey.ts';
import { lastOf } from '../../../core/lists.ts';
import type { ZooOptions } from '../engine/options.ts';
import type { Bid, PastRound, ZooEvent, ZooView } from '../engine/types.ts';

export type ZooPlayed = Played<ZooView, ZooEvent>;

/** One round of a finished match, from a seat. */
export interface Round extends PastRound {
  readonly options: ZooOptions;
  /** The claim that was called. */
  readonly bid: Bid;
  /** The seat called, and was right. */
  readonly hasCaught: boolean;
  /** The seat was called, and had told the truth. */
  readonly hasHeld: boolean;
  readonly hasLost: boolean;
}

export function roundsOf({ seat, view }: ZooPlayed): Round[] {
  return view.history.map((round) => {
    const [bid, hasLost] = [lastOf(round.bids), round.loser === seat];
    return {
      ...round,
      options: view.options,
      bid,
      hasLost,
      hasCaught: round.caller === seat && !hasLost,
      hasHeld: bid.seat === seat && !hasLost,
    };
  });
}
