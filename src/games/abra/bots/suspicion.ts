import { itemAt } from '../../../core/lists.ts';
import { DIPLOMAS, EFFECTS, PILES, type Pile } from '../engine/cards.ts';
import type { AbraView } from '../engine/types.ts';
import { addToHand, packDiplomas, packHand, pointsOf } from './hand.ts';
import { outlookOf } from './outlook.ts';
import { FULL_STOCKS } from './position.ts';
import { type Stock, stocksIn, weighted } from './stock.ts';

/** How likely a player is to leave a card that looks better than the one kept. People have reasons of their own. */
const ODD_CHOICE = 0.1;

/** One who looks at two cards keeps the better, so the other, now on top, is probably no good to that player. */
function suspect(view: AbraView, pile: Pile, stock: Stock): Stock {
  const index = view.turns.findLastIndex((turn) => 'pile' in turn && turn.pile === pile);
  const turn = view.turns[index];
  if (view.knownTops[pile] || turn?.action !== 'potion') return stock;

  let hand = 0;
  let diplomas = packDiplomas(DIPLOMAS[view.time]);
  for (const earlier of view.turns.slice(0, index)) {
    if (earlier.action === 'take') diplomas &= ~(1 << earlier.diploma);
    if ('card' in earlier && earlier.seat === turn.seat) hand = addToHand(hand, packHand(EFFECTS[earlier.card]));
  }
  const outlook = outlookOf(FULL_STOCKS, diplomas, (held) => pointsOf(held, view.options));
  const keptWorth = outlook(addToHand(hand, packHand(EFFECTS[turn.card])));
  return weighted(stock, ({ gain }) => {
    const worth = outlook(addToHand(hand, gain));
    if (worth === keptWorth) return 0.5;
    return worth < keptWorth ? 1 - ODD_CHOICE : ODD_CHOICE;
  });
}

/** The piles with the tops that this seat has seen, and its guesses at those that rivals' potions have left. */
export function suspectedStocks(view: AbraView): Stock[] {
  return stocksIn(view).map((stock, pile) => suspect(view, itemAt(PILES, pile), stock));
}
