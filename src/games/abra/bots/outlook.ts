import { addToHand, type Diplomas, fails, HAND_COUNT, type Hand, matches, POTION, potionsIn, woolIn } from './hand.ts';
import { chanceUnder, type Stock } from './stock.ts';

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

/**
 * Solves a lone player's exam as if each card drawn went back into its pile. That leaves a few hundred states
 * in place of millions, and is close enough to value the leaves of an exact search.
 */
export function outlookOf(stocks: readonly Stock[], diplomas: Diplomas, payoff: (hand: Hand) => number): Outlook {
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

  function byPotion(hand: Hand, stock: Stock, otherwise: number): number {
    const worths: number[] = [];
    for (const { gain } of stock.draws) {
      const after = addToHand(hand - POTION, gain);
      // These cards would lead back to this hand, so they count as the best that is known for it so far.
      worths.push(after === hand || isIdle(hand - POTION, after) ? otherwise : outlook(after));
    }
    return betterOfTwo(stock, worths);
  }

  function outlook(hand: Hand): number {
    if (fails(hand, diplomas)) return 0;
    const known = solved[hand] ?? 0;
    if (known >= 0) return known;
    let best = matches(hand, diplomas) ? payoff(hand) : 0;
    for (const stock of stocks) best = Math.max(best, byDrawing(hand, stock));
    if (potionsIn(hand) > 0) {
      for (const stock of stocks) if (stock.size >= 2) best = Math.max(best, byPotion(hand, stock, best));
    }
    solved[hand] = best;
    return solved[hand] ?? 0;
  }

  return outlook;
}
