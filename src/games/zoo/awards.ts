import { zooAwardText } from '../../../generated/text/zoo-screens.ts';
import { zooText } from '../../../generated/text/zoo-table.ts';
import { lastOf } from '../../core/lists.ts';
import type { Seat } from '../../core/rules.ts';
import { type Award, highest } from '../awards.ts';
import { honestyOf, pastBids } from './engine/ledger.ts';
import type { ZooView } from './engine/types.ts';

/** A smaller pile is no catch, and fewer claims are no proof of honesty. */
const LEAST_PILE = 3;
const LEAST_CLAIMS = 5;

export function awardsOf(view: ZooView, seats: readonly Seat[]): Award[] {
  const text = zooAwardText();
  const uncalled = pastBids(view).filter(({ seat, wasCalled }) => !wasCalled && seats.includes(seat));
  const caught = view.history.filter(({ loser, caller }) => loser !== caller && seats.includes(caller));
  const honest = seats.map((seat) => ({ seat, ...honestyOf(view, seat) })).filter(({ bluffs }) => bluffs === 0);
  const boldest = highest(uncalled, ({ count, found }) => count - found, 1);
  const sharpest = highest(caught, ({ pile }) => pile.length, LEAST_PILE);
  const truest = highest(honest, ({ claims }) => claims, LEAST_CLAIMS);
  const { animals } = zooText();
  return [
    boldest && {
      seat: boldest.seat,
      title: text.bluff.title,
      detail: text.bluff.detail({ claim: animals(boldest), count: boldest.found }),
    },
    sharpest && {
      seat: sharpest.caller,
      title: text.call.title,
      detail: text.call.detail({ claim: animals(lastOf(sharpest.bids)), cards: sharpest.pile.length }),
    },
    truest && { seat: truest.seat, title: text.honest.title, detail: text.honest.detail({ claims: truest.claims }) },
  ].filter((award) => award !== undefined);
}
