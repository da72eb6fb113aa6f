import { indexesOf, replaceAt, withoutOne } from '../../../core/lists.ts';
import { type AbraCard, CARDS, EFFECTS, PILES } from '../engine/cards.ts';
import type { AbraView } from '../engine/types.ts';
import { type Hand, packHand } from './hand.ts';

/** One kind of card that a pile still holds. */
export interface Draw {
  readonly card: AbraCard;
  readonly gain: Hand;
  readonly copies: number;
  /** Its chance of being on top, to one who only counts the cards. */
  readonly share: number;
  /** The same chance, given what the bot knows or suspects about the top. */
  readonly chance: number;
  readonly rest: Stock;
}

/** A pile as a search sees it. Each links to the piles one card smaller, so drawing costs nothing. */
export interface Stock {
  readonly size: number;
  /** How many are left of each of the ten cards. */
  readonly copies: readonly number[];
  readonly draws: readonly Draw[];
}

/** The box allows only 1,728 piles, so each is built once. */
const stocks = new Map<string, Stock>();

export function stockOf(cards: readonly AbraCard[]): Stock {
  const key = cards.join();
  const known = stocks.get(key);
  if (known) return known;
  const copiesOf = (card: AbraCard) => indexesOf(cards, card).length;
  const draws = CARDS.filter(copiesOf).map((card): Draw => {
    const share = copiesOf(card) / cards.length;
    const rest = stockOf(withoutOne(cards, card));
    return { card, gain: packHand(EFFECTS[card]), copies: copiesOf(card), share, chance: share, rest };
  });
  const stock = { size: cards.length, copies: CARDS.map(copiesOf), draws };
  stocks.set(key, stock);
  return stock;
}

/** The same pile, with each card's chance of being on top scaled by a likelihood. */
export function weighted({ size, copies, draws }: Stock, likelihood: (draw: Draw) => number): Stock {
  const total = draws.reduce((weight, draw) => weight + draw.share * likelihood(draw), 0);
  return { size, copies, draws: draws.map((draw) => ({ ...draw, chance: (draw.share * likelihood(draw)) / total })) };
}

export function withTop(stock: Stock, top: AbraCard | null | undefined): Stock {
  return top ? weighted(stock, ({ card }) => Number(card === top)) : stock;
}

/** The card that is sure to be on top, if one is. */
export const topOf = ({ draws }: Stock) => draws.find(({ chance }) => chance === 1);

/** Each way in which the piles may lie once all their tops are face up. */
export function withTopsShown(stocks: readonly Stock[]): { stocks: readonly Stock[]; chance: number }[] {
  const pile = stocks.findIndex((stock) => stock.size > 0 && !topOf(stock));
  const hidden = stocks[pile];
  if (!hidden) return [{ stocks, chance: 1 }];
  return hidden.draws.flatMap(({ card, chance }) =>
    withTopsShown(replaceAt(stocks, pile, withTop(hidden, card))).map((way) => ({
      ...way,
      chance: chance * way.chance,
    })),
  );
}

export function stocksIn(view: AbraView): Stock[] {
  return PILES.map((pile) => withTop(stockOf(view.piles[pile]), view.knownTops[pile]));
}

export function drawOf(stock: Stock, card: AbraCard): Draw {
  const draw = stock.draws.find((candidate) => candidate.card === card);
  if (!draw) throw new RangeError(`The pile holds no ${card}.`);
  return draw;
}

/** The chance that a potion shows `second` under `first`, once `first` is on top. */
export function chanceUnder(stock: Stock, first: Draw, second: Draw): number {
  return (second.copies - Number(first === second)) / (stock.size - 1);
}

/** Two cards that a potion may show, in either order. */
export interface Pair {
  readonly one: Draw;
  readonly other: Draw;
  readonly chance: number;
}

export function pairsIn(stock: Stock): Pair[] {
  const pairs = stock.draws.flatMap((one, index) =>
    stock.draws.slice(index).map((other) => {
      const reversed = one === other ? 0 : other.chance * chanceUnder(stock, other, one);
      return { one, other, chance: one.chance * chanceUnder(stock, one, other) + reversed };
    }),
  );
  return pairs.filter(({ chance }) => chance > 0);
}
