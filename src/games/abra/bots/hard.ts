import { itemAt, replaceAt, sum } from '../../../core/lists.ts';
import type { Bot } from '../../../core/rules.ts';
import { PILES } from '../engine/cards.ts';
import { type AbraMove, legalMoves } from '../engine/moves.ts';
import type { AbraView } from '../engine/types.ts';
import { potionShows, readMove, seatToMove } from './choose.ts';
import { addToHand, fails, type Hand, handOf, matches, POTION, packDiplomas, pointsOf, potionsIn } from './hand.ts';
import { betterOfTwo, outlookOf } from './outlook.ts';
import { type Draw, drawOf, pairsIn, type Stock, stockOf, stocksIn, withTop, withTopsShown } from './stock.ts';

/** Each round looks more of its own cards ahead exactly, and drops the moves that trail by more points than its margin. */
const ROUNDS = [
  { depth: 2, margin: 0.5 },
  { depth: 3, margin: 0.2 },
  { depth: 4, margin: 0 },
];

/** Rivals take face-up cards too, so a longer plan for them would be idle. */
const OPEN_ROUNDS = [{ depth: 2, margin: 0 }];

/** Expectimax on a lone player's points. Each function returns the points to be expected. */
function pointsSearch(view: AbraView) {
  const { options } = view;
  const diplomas = packDiplomas(view.diplomas);
  const counted = PILES.map((pile) => stockOf(view.piles[pile]));
  const outlook = outlookOf(counted, diplomas, (hand) => pointsOf(hand, options));

  function getting(hand: Hand, stocks: readonly Stock[], pile: number, gain: Hand, rest: Stock, depth: number): number {
    const after = addToHand(hand, gain);
    if (depth === 1 || fails(after, diplomas)) return outlook(after);
    const banked = matches(after, diplomas) ? pointsOf(after, options) : 0;
    const left = replaceAt(stocks, pile, rest);
    if (!options.openTops) return Math.max(banked, playingOn(after, left, depth - 1));
    return sum(
      withTopsShown(left).map((way) => way.chance * Math.max(banked, playingOn(after, way.stocks, depth - 1))),
    );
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
    const withKept = (kept: Draw, left: Draw) =>
      getting(hand - POTION, stocks, pile, kept.gain, withTop(kept.rest, left.card), depth);
    let mean = 0;
    for (const { one, other, chance } of pairsIn(itemAt(stocks, pile))) {
      mean += chance * Math.max(withKept(one, other), withKept(other, one));
    }
    return mean;
  }

  function playingOn(hand: Hand, stocks: readonly Stock[], depth: number): number {
    let best = 0;
    for (let pile = 0; pile < stocks.length; pile++) {
      const stock = itemAt(stocks, pile);
      best = Math.max(best, drawing(hand, stocks, pile, depth));
      if (potionsIn(hand) === 0 || stock.size < 2) continue;
      const worths = stock.draws.map(({ gain, rest }) => getting(hand - POTION, stocks, pile, gain, rest, depth));
      best = Math.max(best, betterOfTwo(stock, worths));
    }
    return best;
  }

  const hand = handOf(view, seatToMove(view));
  const stocks = stocksIn(view);

  function keeping(kept: number, depth: number): number {
    const shown = potionShows(view);
    const pile = PILES.indexOf(shown.pile);
    const { gain, rest } = drawOf(itemAt(stocks, pile), itemAt(shown.cards, kept));
    return getting(hand, stocks, pile, gain, withTop(rest, shown.cards[1 - kept]), depth);
  }

  return (move: AbraMove, depth: number): number => {
    switch (move.action) {
      case 'draw':
        return drawing(hand, stocks, PILES.indexOf(move.pile), depth);
      case 'potion':
        return peeking(hand, stocks, PILES.indexOf(move.pile), depth);
      case 'keep':
        return keeping(move.depth, depth);
      case 'take':
        return pointsOf(hand, options);
      case 'decline':
        return playingOn(hand, stocks, depth);
    }
  };
}

/** Counts every card and plays for the most points in this exam. It never looks at the scores. */
export const hard: Bot<AbraView> = (view) => {
  const pointsAfter = pointsSearch(view);
  let moves = legalMoves(view);
  for (const { depth, margin } of view.options.openTops ? OPEN_ROUNDS : ROUNDS) {
    if (moves.length === 1) break;
    const points = moves.map((move) => pointsAfter(readMove(move), depth));
    moves = moves.filter((_, index) => itemAt(points, index) >= Math.max(...points) - margin);
  }
  return itemAt(moves, 0);
};
