import type { Advisor } from '../game-ui.ts';
import type { AbraFacts } from './coach/facts.ts';
import { EFFECTS } from './engine/cards.ts';
import type { AbraEvent, AbraView } from './engine/types.ts';
import { abraCoachText } from './text/en/coach.ts';
import { abraText } from './text/en/table.ts';

/** Surviving a risk this high, or hitting a chance this low, is luck worth naming. */
const LONG_ODDS = 1 / 3;

export const abraAdvisor: Advisor<AbraView, AbraEvent, AbraFacts> = {
  nameTurn({ moves, facts }) {
    const [text, { piles, cards }] = [abraCoachText(), abraText()];
    if ('diploma' in facts) return (moves[0] === 'take' ? text.take : text.decline)(facts.diploma);
    if (facts.reason === 'keep') return text.keep(cards[facts.card]);
    return (facts.reason === 'potion' ? text.potion : text.draw)(piles[facts.pile]);
  },

  reasonFor({ facts, winChance }) {
    const [text, { cards }] = [abraCoachText(), abraText()];
    switch (facts.reason) {
      case 'draw': {
        const odds = text.odds(facts.risk, facts.diplomaChance);
        return facts.likeliest
          ? text.likeliest(odds)
          : facts.safest
            ? text.safest(odds)
            : text.prospects(odds, winChance);
      }
      case 'potion':
        return text.odds(facts.risk, facts.diplomaChance);
      case 'knownTop':
        return text.knownTop(cards[facts.card], text.fates[facts.fate]);
      case 'keep':
        return text.kept(text.keptFates[facts.fate], cards[facts.left]);
      case 'take':
        return text.banks(facts.points, facts.nextRisk);
      case 'decline':
        return text.pushes(facts.points, facts.nextRisk);
      case 'winsGame':
        return text.winsGame(facts.total);
      case 'notEnough':
        return text.notEnough(facts.total, facts.rivalTotal);
    }
  },

  isHalfTurn: () => false,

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
