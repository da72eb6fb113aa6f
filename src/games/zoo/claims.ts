import type { Claims } from '../manifest.ts';
import type { ZooEvent, ZooView } from './engine/types.ts';

export const zooClaims: Claims = {
  claimant: ({ phase, bids }: ZooView) => (phase === 'raising' ? (bids.at(-1)?.seat ?? null) : null),
  outcomeOf(event: ZooEvent) {
    if (event.type === 'judged') return event.loser !== event.bid.seat;
    return event.type === 'claimed' ? 'made' : null;
  },
};
