import type { Advisor } from '../game-ui.ts';
import type { ZooFacts } from './coach/facts.ts';
import { cardName } from './describe.ts';
import { parseMove } from './engine/moves.ts';
import type { ZooEvent, ZooView } from './engine/types.ts';
import { Ledger } from './hud/ledger.tsx';
import { zooCoachText } from './text/en/coach.ts';
import { zooText } from './text/en/table.ts';

/** The chance of winning a call on this turn, or on the claim made in it. */
function chanceInCall(facts: ZooFacts): number | null {
  if ('claimTrue' in facts) return facts.claimTrue;
  return facts.reason === 'doubt' || facts.reason === 'cornered' ? 1 - facts.lastTrue : null;
}

export const zooAdvisor: Advisor<ZooView, ZooEvent, ZooFacts> = {
  nameTurn({ facts }) {
    const text = zooCoachText();
    if (!('claim' in facts)) return facts.reason === 'draw' ? text.draw : text.call;
    const claim = zooText().animals(facts.claim);
    return facts.card ? text.playAndClaim(cardName(facts.card), claim) : text.claim(claim);
  },

  reasonFor({ facts }, isMistake) {
    const text = zooCoachText();
    switch (facts.reason) {
      case 'impossible':
        return text.impossible(facts.stake);
      case 'doubt':
        return text.doubt(facts.lastTrue);
      case 'cornered':
        return (isMistake ? text.believable : text.cornered)(facts.lastTrue);
      case 'draw':
        return facts.lastTrue === null ? text.opensFromDeck : text.fromDeck(facts.lastTrue);
      default:
        return text[facts.reason](facts.claimTrue);
    }
  },

  isHalfTurn: (move) => parseMove(move)?.action === 'play',

  fortuneOf(facts, seat, outcome) {
    const chance = chanceInCall(facts);
    const verdict = outcome.flat().find((event) => event.type === 'judged');
    if (chance === null || !verdict) return null;
    if (verdict.loser === seat) return chance > 0.5 ? 'unlucky' : null;
    return chance < 0.5 ? 'lucky' : null;
  },

  Ledger,
};
