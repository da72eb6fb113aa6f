import type { Appraisal } from '../../core/coach.ts';
import { itemAt } from '../../core/lists.ts';
import { tableText } from '../../text/en/table.ts';
import type { Advisor } from '../advisor.ts';
import type { AbraFacts } from './coach/facts.ts';
import { EFFECTS } from './engine/cards.ts';
import type { AbraEvent, AbraView } from './engine/types.ts';
import { abraCoachText } from './text/en/coach.ts';
import { abraText } from './text/en/table.ts';

/** Surviving a risk this high, or hitting a chance this low, is luck worth naming. */
const LONG_ODDS = 1 / 3;

function reasonFor({ facts }: Appraisal<AbraFacts>): string {
  const [text, { cards }] = [abraCoachText(), abraText()];
  switch (facts.reason) {
    case 'draw':
      if (facts.likeliest) return text.likeliest(facts.diplomaChance, facts.risk);
      if (facts.safest) return text.safest(facts.risk);
      return facts.prize
        ? text.richest(text.prizes[facts.prize], facts.risk)
        : text.odds(facts.risk, facts.diplomaChance);
    case 'potion':
      return text.choiceOfTwo(text.odds(facts.risk, facts.diplomaChance));
    case 'knownTop':
      return text.knownTop(cards[facts.card], text.fates[facts.fate]);
    case 'keep':
      return text.kept(text.keptFates[facts.fate], cards[facts.left]);
    case 'take':
      return text.banks(facts.points, facts.nextRisk);
    case 'decline':
      return text.pushes(facts.points, facts.nextRisk);
    case 'winsGame':
    case 'sharesWin':
      return text[facts.reason](facts.total);
    case 'notEnough':
      return text.notEnough(facts.total, facts.rivalTotal);
  }
}

export const abraAdvisor: Advisor<AbraView, AbraEvent, AbraFacts> = {
  midTurn: ['peeking', 'validating'],

  nameTurn({ moves, facts }) {
    const [text, { piles, cards }] = [abraCoachText(), abraText()];
    if ('diploma' in facts) return (moves[0] === 'take' ? text.take : text.decline)(facts.diploma);
    if (facts.reason === 'keep') return text.keep(cards[facts.card]);
    return (facts.reason === 'potion' ? text.potion : text.draw)(piles[facts.pile]);
  },

  reasonFor(appraisal) {
    const toBeat = 'toBeat' in appraisal.facts && appraisal.facts.toBeat;
    return toBeat ? abraCoachText().chasing(toBeat, reasonFor(appraisal)) : reasonFor(appraisal);
  },

  faultOf(appraisal) {
    const [text, { facts }] = [abraCoachText(), appraisal];
    if ('risk' in facts) return text.odds(facts.risk, facts.diplomaChance);
    if (facts.reason === 'take') return text.settles(facts.points, facts.nextRisk);
    return facts.reason === 'decline' ? text.passesUp(facts.points, facts.nextRisk) : reasonFor(appraisal);
  },

  describePosition({ apprentices, toAct, diplomas }) {
    const { rabbits, cats } = itemAt(apprentices, toAct ?? 0);
    return abraCoachText().position(rabbits, cats, diplomas.join(tableText().comma));
  },

  fortuneOf(facts, seat, [events = []]) {
    if (facts.reason !== 'draw') return null;
    const befell = (type: 'failed' | 'offered') => events.some((event) => event.type === type && event.seat === seat);
    if (befell('failed')) return facts.risk <= 0.5 ? 'unlucky' : null;
    const hasAdvanced = events.some((event) => event.type === 'drew' && EFFECTS[event.card].rabbits > 0);
    return facts.risk >= LONG_ODDS || (hasAdvanced && befell('offered') && facts.diplomaChance <= LONG_ODDS)
      ? 'lucky'
      : null;
  },
};
