import { isOneOf } from '../../core/lists.ts';
import type { Claims } from '../manifest.ts';
import type { ZooEvent, ZooView } from './engine/types.ts';

/** Each move begins with one of these. */
const MOVE_EVENTS = ['cardAdded', 'claimed', 'called'] as const;

export const zooClaims: Claims = {
  claimant: ({ phase, bids }: ZooView) => (phase === 'raising' ? (bids.at(-1)?.seat ?? null) : null),
  outcomeOf(event: ZooEvent) {
    if (event.type === 'judged') return event.loser !== event.bid.seat;
    return event.type === 'claimed' ? 'made' : null;
  },
  hasShownVerdict(log: readonly ZooEvent[], moveCount: number) {
    const moves = log.filter(({ type }) => isOneOf(MOVE_EVENTS, type)).length;
    return moves === moveCount && log.findLast(({ type }) => type === 'called' || type === 'judged')?.type === 'judged';
  },
};
