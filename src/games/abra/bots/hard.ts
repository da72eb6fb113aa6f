import { itemAt, replaceAt } from '../../../core/lists.ts';
import type { Bot } from '../../../core/rules.ts';
import { PILES } from '../engine/cards.ts';
import { legalMoves, parseMove } from '../engine/moves.ts';
import type { AbraView } from '../engine/types.ts';
import { bestOf, keepBetter, potionShows, seatToMove } from './choose.ts';
import { addToHand, fails, type Hand, handOf, matches, POTION, packDiplomas, pointsOf, potionsIn } from './hand.ts';
import { betterOfTwo, outlookOf } from './outlook.ts';
import { chanceUnder, type Draw, drawOf, type Stock, stockOf, stocksIn, withTop } from './stock.ts';

/** How many of its own cards it looks ahead exactly. */
const DEPTH = 3;

/** Expectimax on a lone player's points. Each function returns the points to be expected. */
function pointsSearch(view: AbraView) {
  const diplomas = packDiplomas(view.diplomas);
  const counted = PILES.map((pile) => stockOf(view.piles[pile]));
  const outlook = outlookOf(counted, diplomas, pointsOf);

  function getting(hand: Hand, stocks: readonly Stock[], pile: number, gain: Hand, rest: Stock, depth: number): number {
    const after = addToHand(hand, gain);
    if (depth === 1 || fails(after, diplomas)) return outlook(after);
    const banked = matches(after, diplomas) ? pointsOf(after) : 0;
    return Math.max(banked, playingOn(after, replaceAt(stocks, pile, rest), depth - 1));
  }

  function drawing(hand: Hand, stocks: readonly Stock[], pile: number, depth: number): number {
    let mean = 0;
    for (const { chance, gain, rest } of itemAt(stocks, pile).draws) {
      if (chance > 0) mean += chance * getting(hand, stocks, pile, gain, rest, depth);
    }
    return mean;
  }

  /** With the card that is left on top counted in. Deeper in the search, that is not worth its cost. */
  function peeking(hand: Hand, stocks: readonly Stock[], pile: number, depth: number): number {
    const stock = itemAt(stocks, pile);
    const keeping = (kept: Draw, left: Draw) =>
      getting(hand - POTION, stocks, pile, kept.gain, withTop(kept.rest, left.card), depth);
    let mean = 0;
    for (const first of stock.draws) {
      for (const second of stock.draws) {
        const chance = first.chance * chanceUnder(stock, first, second);
        if (chance > 0) mean += chance * Math.max(keeping(first, second), keeping(second, first));
      }
    }
    return mean;
  }

  function playingOn(hand: Hand, stocks: readonly Stock[], depth: number): number {
    let best = 0;
    stocks.forEach((stock, pile) => {
      best = Math.max(best, drawing(hand, stocks, pile, depth));
      if (potionsIn(hand) === 0 || stock.size < 2) return;
      const worths = stock.draws.map(({ gain, rest }) => getting(hand - POTION, stocks, pile, gain, rest, depth));
      best = Math.max(best, betterOfTwo(stock, worths));
    });
    return best;
  }

  return { getting, drawing, peeking, playingOn };
}

/** Counts every card and plays for the most points in this exam. It never looks at the scores. */
export const hard: Bot<AbraView> = (view) => {
  const hand = handOf(view, seatToMove(view));
  const stocks = stocksIn(view);
  const search = pointsSearch(view);

  if (view.phase === 'validating') return search.playingOn(hand, stocks, DEPTH) > pointsOf(hand) ? 'decline' : 'take';
  if (view.phase === 'peeking') {
    const pile = PILES.indexOf(potionShows(view).pile);
    return keepBetter(view, (kept, left) => {
      const { gain, rest } = drawOf(itemAt(stocks, pile), kept);
      return search.getting(hand, stocks, pile, gain, withTop(rest, left), DEPTH);
    });
  }
  return bestOf(legalMoves(view), (text) => {
    const move = parseMove(text);
    if (!move || !('pile' in move)) return 0;
    return (move.action === 'draw' ? search.drawing : search.peeking)(hand, stocks, PILES.indexOf(move.pile), DEPTH);
  });
};
