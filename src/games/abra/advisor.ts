import { abraCoachText } from '../../../generated/text/abra-screens.ts';
import { abraText } from '../../../generated/text/abra-table.ts';
import { tableText } from '../../../generated/text/page.ts';
import { itemAt } from '../../core/lists.ts';
import type { Advisor } from '../advisor.ts';
import { isCalibrated } from './coach/calibration.ts';
import type { AbraFacts } from './coach/facts.ts';
import { chanceOf, oddsOf, reasonFor, riskOf } from './coach/reasons.ts';
import { EFFECTS } from './engine/cards.ts';
import type { AbraEvent, AbraView } from './engine/types.ts';
import { rivalHoldings } from './scene/rival-holdings.ts';

/** Surviving a risk this high, or hitting a chance this low, is luck worth naming. */
const LONG_ODDS = 1 / 3;

export const abraAdvisor: Advisor<AbraView, AbraEvent, AbraFacts> = {
  midTurn: ['peeking', 'validating'],

  nameTurn({ facts }) {
    const [text, { cards }] = [abraCoachText(), abraText()];
    if ('diploma' in facts) return text[facts.action]({ diploma: facts.diploma });
    return facts.action === 'keep' ? text.keep({ card: cards[facts.card] }) : text[facts.action]({ pile: facts.pile });
  },

  reasonFor,

  knowsChances: ({ options }) => isCalibrated(options),

  overlayOf: rivalHoldings,

  oddsOf: ({ facts }) => oddsOf(facts),

  describePosition({ apprentices, toAct, diplomas }) {
    const { rabbits, cats } = itemAt(apprentices, toAct ?? 0);
    return abraCoachText().position({ rabbits, cats, diplomas: diplomas.join(tableText().comma) });
  },

  fortuneOf(facts, seat, [events = []]) {
    if (facts.action !== 'draw' || facts.known) return null;
    const befell = (type: 'failed' | 'offered') => events.some((event) => event.type === type && event.seat === seat);
    if (befell('failed')) return riskOf(facts) <= 0.5 ? 'unlucky' : null;
    const hasAdvanced = events.some((event) => event.type === 'drew' && EFFECTS[event.card].rabbits > 0);
    return riskOf(facts) >= LONG_ODDS || (hasAdvanced && befell('offered') && chanceOf(facts, 'diploma') <= LONG_ODDS)
      ? 'lucky'
      : null;
  },
};
