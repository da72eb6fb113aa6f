import type { AbraOptions } from '../engine/options.ts';
import {
  addToHand,
  type Diplomas,
  fails,
  HAND_COUNT,
  type Hand,
  matches,
  POTION,
  pointsOf,
  potionsIn,
  woolIn,
} from './hand.ts';
import { chanceUnder, type Draw, type Stock } from './stock.ts';

/** What a hand is worth just after getting a card, with the choice of taking a diploma still open. */
export type Outlook = (hand: Hand) => number;

const MOST_WOOL = 2;
const MOST_POTIONS = 4;

/** The mean worth of the better of a pile's top two cards. `worths` goes with the pile's draws. */
export function betterOfTwo(stock: Stock, worths: readonly number[]): number {
  let mean = 0;
  let firstIndex = 0;
  for (const first of stock.draws) {
    const firstWorth = worths[firstIndex++] ?? 0;
    let secondIndex = 0;
    for (const second of stock.draws) {
      mean += first.chance * chanceUnder(stock, first, second) * Math.max(firstWorth, worths[secondIndex++] ?? 0);
    }
  }
  return mean;
}

interface Top {
  readonly worth: number;
  readonly copies: number;
}

/** The mean worth of the best of the piles' tops, each of which is one of its pile's cards at random. */
function bestOfTops(piles: readonly (readonly Top[])[]): number {
  const copiesUpTo = (tops: readonly Top[], most: number) =>
    tops.reduce((count, { worth, copies }) => (worth <= most ? count + copies : count), 0);
  const stocked = piles.filter((tops) => tops.length > 0);
  const worths = new Set(stocked.flat().map(({ worth }) => worth));
  let [mean, chanceOfLess] = [0, 0];
  for (const worth of [...worths].sort((one, other) => one - other)) {
    const chanceOfNoMore = stocked.reduce(
      (chance, tops) => (chance * copiesUpTo(tops, worth)) / copiesUpTo(tops, Infinity),
      1,
    );
    mean += worth * (chanceOfNoMore - chanceOfLess);
    chanceOfLess = chanceOfNoMore;
  }
  return mean;
}

/**
 * Solves a lone player's exam as if each card drawn went back into its pile. That leaves a few hundred states
 * in place of millions, and is close enough to value the leaves of an exact search.
 */
export function outlookOf(
  stocks: readonly Stock[],
  diplomas: Diplomas,
  options: AbraOptions,
  payoff = (hand: Hand) => pointsOf(hand, options),
): Outlook {
  const solved = new Float32Array(HAND_COUNT).fill(-1);

  /** Cards that would change nothing, or that the box has no more of, are as good as drawing again. */
  const isIdle = (before: Hand, after: Hand) =>
    after === before || woolIn(after) > MOST_WOOL || potionsIn(after) > MOST_POTIONS;

  function byDrawing(hand: Hand, stock: Stock): number {
    let mean = 0;
    let weight = 0;
    for (const { gain, share } of stock.draws) {
      const after = addToHand(hand, gain);
      if (isIdle(hand, after)) continue;
      mean += share * outlook(after);
      weight += share;
    }
    return weight > 0 ? mean / weight : 0;
  }

  function worthsWithPotion(hand: Hand, stock: Stock, otherwise: number): number[] {
    const worths: number[] = [];
    for (const { gain } of stock.draws) {
      const after = addToHand(hand - POTION, gain);
      // These cards would lead back to this hand, so they count as the best that is known for it so far.
      worths.push(after === hand || isIdle(hand - POTION, after) ? otherwise : outlook(after));
    }
    return worths;
  }

  /** Each card that may lie face up on a pile, with the worth of drawing it, or of a potion's look under it. */
  function faceUp(hand: Hand, stock: Stock, otherwise: number): Top[] {
    const kept = potionsIn(hand) > 0 && stock.size >= 2 ? worthsWithPotion(hand, stock, otherwise) : [];
    const lookingUnder = (top: Draw, topWorth = 0) =>
      stock.draws.reduce(
        (mean, second, index) => mean + chanceUnder(stock, top, second) * Math.max(topWorth, kept[index] ?? 0),
        0,
      );
    return stock.draws.flatMap((top, index) => {
      const after = addToHand(hand, top.gain);
      if (isIdle(hand, after)) return [];
      return {
        copies: top.copies,
        worth: Math.max(outlook(after), kept.length > 0 ? lookingUnder(top, kept[index]) : 0),
      };
    });
  }

  function withHiddenTops(hand: Hand, banked: number): number {
    let best = banked;
    for (const stock of stocks) best = Math.max(best, byDrawing(hand, stock));
    if (potionsIn(hand) === 0) return best;
    for (const stock of stocks) {
      if (stock.size >= 2) best = Math.max(best, betterOfTwo(stock, worthsWithPotion(hand, stock, best)));
    }
    return best;
  }

  /** A diploma is on offer while the tops can be seen, so it is like one more pile. */
  const withOpenTops = (hand: Hand, banked: number) =>
    bestOfTops([[{ worth: banked, copies: 1 }], ...stocks.map((stock) => faceUp(hand, stock, banked))]);

  function outlook(hand: Hand): number {
    if (fails(hand, diplomas)) return 0;
    const known = solved[hand] ?? 0;
    if (known >= 0) return known;
    const banked = matches(hand, diplomas) ? payoff(hand) : 0;
    solved[hand] = options.openTops ? withOpenTops(hand, banked) : withHiddenTops(hand, banked);
    return solved[hand] ?? 0;
  }

  return outlook;
}
