import { lastOf } from '../../core/lists.ts';
import { type Award, highest } from '../awards.ts';
import { checkedBids, honestyOf } from './engine/ledger.ts';
import type { ZooView } from './engine/types.ts';
import { zooAwardText } from './text/en/awards.ts';
import { zooText } from './text/en/table.ts';

/** A smaller pile is no catch, and fewer claims are no proof of honesty. */
const LEAST_PILE = 3;
const LEAST_CLAIMS = 5;

export function awardsOf({ history, scores }: ZooView): Award[] {
  const text = zooAwardText();
  const uncalled = history.flatMap(checkedBids).filter(({ wasCalled }) => !wasCalled);
  const caught = history.filter(({ loser, caller }) => loser !== caller);
  const honest = scores.map((_, seat) => ({ seat, ...honestyOf(history, seat) })).filter(({ bluffs }) => bluffs === 0);
  const boldest = highest(uncalled, ({ count, found }) => count - found, 1);
  const sharpest = highest(caught, ({ pile }) => pile.length, LEAST_PILE);
  const truest = highest(honest, ({ claims }) => claims, LEAST_CLAIMS);
  const { animals } = zooText();
  return [
    boldest && { seat: boldest.seat, ...text.bluff(animals(boldest), boldest.found) },
    sharpest && { seat: sharpest.caller, ...text.call(animals(lastOf(sharpest.bids)), sharpest.pile.length) },
    truest && { seat: truest.seat, ...text.honest(truest.claims) },
  ].filter((award) => award !== undefined);
}
