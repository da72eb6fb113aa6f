import { zooCoachText } from '../../../generated/text/zoo-screens.ts';
import { zooText } from '../../../generated/text/zoo-table.ts';
import { CREAM, INK } from '../../art/brush.ts';
import { badgeArt } from '../../art/shapes.ts';
import { centreOf } from '../../scene/geometry.ts';
import type { Advisor } from '../advisor.ts';
import type { ZooFacts } from './coach/facts.ts';
import { chanceOf, reasonFor, roughCards } from './coach/reasons.ts';
import { cardName } from './describe.ts';
import type { ZooEvent, ZooView } from './engine/types.ts';
import { Ledger } from './hud/ledger.tsx';
import type { ZooLayout } from './scene/layout.ts';

export const zooAdvisor: Advisor<ZooView, ZooEvent, ZooFacts, ZooLayout> = {
  midTurn: ['claiming'],

  nameTurn({ facts }) {
    const text = zooCoachText();
    if (facts.kind !== 'claim') return text[facts.kind];
    const claim = zooText().animals(facts.claim);
    return facts.card ? text.playAndClaim({ card: cardName(facts.card), claim }) : text.claim({ claim });
  },

  reasonFor: (better, other) => reasonFor(better.facts, other.facts),

  oddsOf: ({ facts }) => zooCoachText().odds[facts.kind]({ chance: chanceOf(facts) }),

  describePosition({ bids, pile }) {
    const [text, last] = [zooCoachText(), bids.at(-1)];
    return last ? text.position({ claim: zooText().animals(last), cards: pile.length }) : text.opening;
  },

  overlayOf({ bids }, { claim }) {
    const style = { fill: CREAM, ink: INK };
    return bids.slice(-1).map((bid) => ({
      id: 'claim',
      art: badgeArt(zooText().animals(bid), 0.75 * claim.height, style),
      ...centreOf(claim),
    }));
  },

  describeLoss: (cards) => zooCoachText().loss({ cards: roughCards(cards) }),

  fortuneOf(facts, seat, outcome) {
    const verdict = outcome.flat().find((event) => event.type === 'judged');
    if (facts.kind === 'draw' || !verdict) return null;
    if (verdict.loser === seat) return facts.holds > 0.5 ? 'unlucky' : null;
    return facts.holds < 0.5 ? 'lucky' : null;
  },

  Ledger,
};
