import { CREAM, INK } from '../../art/brush.ts';
import { badgeArt } from '../../art/shapes.ts';
import { centreOf } from '../../scene/geometry.ts';
import type { Advisor } from '../advisor.ts';
import type { ZooFacts } from './coach/facts.ts';
import { cardName } from './describe.ts';
import type { ZooEvent, ZooView } from './engine/types.ts';
import { Ledger } from './hud/ledger.tsx';
import type { ZooLayout } from './scene/layout.ts';
import { zooCoachText } from './text/en/coach.ts';
import { zooText } from './text/en/table.ts';

/** A bluff that risks no more cards than this needs no other excuse. */
const SMALL_PILE = 2;
/** From here a chance is told as 5 times in 10, and the claim no longer looks like a bluff. */
const EVEN_ODDS = 0.45;

/** The chance of winning a call on this turn, or on the claim made in it. */
function chanceInCall(facts: ZooFacts): number | null {
  if ('claimTrue' in facts) return facts.claimTrue;
  return facts.reason === 'doubt' || facts.reason === 'cornered' ? 1 - facts.lastTrue : null;
}

export const zooAdvisor: Advisor<ZooView, ZooEvent, ZooFacts, ZooLayout> = {
  midTurn: ['claiming'],

  nameTurn({ facts }) {
    const text = zooCoachText();
    if (!('claim' in facts)) return facts.reason === 'draw' ? text.draw : text.call;
    const claim = zooText().animals(facts.claim);
    return facts.card ? text.playAndClaim(cardName(facts.card), claim) : text.claim(claim);
  },

  reasonFor({ facts }) {
    const text = zooCoachText().reasons;
    switch (facts.reason) {
      case 'impossible':
        return text.impossible(facts.stake);
      case 'doubt':
      case 'cornered':
        return (facts.lastTrue < EVEN_ODDS ? text.doubt : text.cornered)(facts.lastTrue);
      case 'draw':
        return facts.lastTrue === null
          ? text.opensFromDeck
          : facts.lastTrue < 0.5
            ? text.keepsHand
            : text.fromDeck(facts.lastTrue);
      case 'plant':
        return text.plant(text.plants[facts.card], facts.claimTrue);
      case 'honest':
        if (facts.backed >= facts.claim.count) return text.covered;
        return facts.backed > 0 ? text.backed(facts.backed, facts.claimTrue) : text.likely(facts.claimTrue);
      case 'trap':
        return text.trap(1 - facts.called);
      case 'bluff':
        if (facts.stake <= SMALL_PILE) return text.cheapBluff(facts.stake);
        if (facts.lastTrue !== null && facts.lastTrue >= 0.5) return text.forcedBluff(1 - facts.called);
        return facts.called < 0.5 ? text.believableBluff(1 - facts.called) : text.boldBluff(1 - facts.called);
    }
  },

  faultOf({ facts }) {
    const text = zooCoachText();
    if (facts.reason === 'impossible') return text.reasons.impossible(facts.stake);
    if ('claim' in facts) return text.faults.ownClaim(facts.claimTrue, facts.called);
    if (facts.reason !== 'draw') return text.faults.lastClaim(facts.lastTrue);
    return facts.lastTrue !== null && facts.lastTrue < EVEN_ODDS
      ? text.faults.letsPass(facts.lastTrue)
      : text.faults.blind;
  },

  describePosition({ bids, pile }) {
    const [text, last] = [zooCoachText(), bids.at(-1)];
    return last ? text.position(zooText().animals(last), pile.length) : text.opening;
  },

  overlayOf({ bids }, { claim }) {
    const style = { fill: CREAM, ink: INK };
    return bids.slice(-1).map((bid) => ({
      id: 'claim',
      art: badgeArt(zooText().animals(bid), 0.75 * claim.height, style),
      ...centreOf(claim),
    }));
  },

  describeLoss: (cards) => zooCoachText().loss(cards < 3 ? Math.round(10 * cards) / 10 : Math.round(cards)),

  fortuneOf(facts, seat, outcome) {
    const chance = chanceInCall(facts);
    const verdict = outcome.flat().find((event) => event.type === 'judged');
    if (chance === null || !verdict) return null;
    if (verdict.loser === seat) return chance > 0.5 ? 'unlucky' : null;
    return chance < 0.5 ? 'lucky' : null;
  },

  Ledger,
};
