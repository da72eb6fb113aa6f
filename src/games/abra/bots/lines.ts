import { indexesOf, itemAt } from '../../../core/lists.ts';
import type { Seat } from '../../../core/rules.ts';
import { matches, potionsIn } from './hand.ts';
import { type Network, Runner, type Shares } from './network.ts';
import {
  afterCard,
  afterSpendingPotion,
  afterTaking,
  FULL_STOCKS,
  handAt,
  isIn,
  isOver,
  type Position,
  totalsAtEnd,
} from './position.ts';
import { chanceUnder, type Draw, type Stock } from './stock.ts';

/** A position between two turns, and what the network makes of it. */
export interface Rated {
  readonly position: Position;
  readonly shares: Shares;
}

export type Rate = (position: Position) => Rated;

export interface Outcome {
  readonly rated: Rated;
  readonly chance: number;
}

/** One way to get a card, with all that may come of it by the end of the turn. */
export interface Line {
  readonly pile: number;
  readonly byPotion: boolean;
  readonly outcomes: readonly Outcome[];
  /** The mover's share of the win, as far as the mover can tell. */
  readonly appeal: number;
}

export const shareOf = ({ shares }: Rated, seat: Seat) => shares[seat] ?? 0;

export function finalShares(scores: readonly number[]): Shares {
  const winners = indexesOf(scores, Math.max(...scores));
  return scores.map((_, seat) => (winners.includes(seat) ? 1 / winners.length : 0));
}

export function raterOf(network: Network, players: number): Rate {
  // A search keeps passing from this exam to the next one's deal and back, and the two have few inputs in common.
  const duringExam = new Runner(network, players);
  const atDeal = new Runner(network, players);
  return (position) => {
    if (isOver(position)) return { position, shares: finalShares(totalsAtEnd(position)) };
    return { position, shares: (position.stocks === FULL_STOCKS ? atDeal : duringExam).run(position) };
  };
}

/** The end of the turn in which `seat` gets that card, taking a diploma if that rates better than declining. */
export function rateCard(rate: Rate, before: Position, seat: Seat, pile: number, { gain, rest }: Draw): Rated {
  const position = afterCard(before, seat, pile, gain, rest);
  const playingOn = rate(position);
  if (!isIn(position, seat) || !matches(handAt(position, seat), position.diplomas)) return playingOn;
  const taking = rate(afterTaking(position, seat));
  return shareOf(taking, seat) >= shareOf(playingOn, seat) ? taking : playingOn;
}

/** For each of a pile's cards, the chance that it is the better of the top two. */
function keepChances(stock: Stock, worths: readonly number[], onTop: (draw: Draw) => number): number[] {
  const chances = worths.map(() => 0);
  stock.draws.forEach((first, firstIndex) => {
    stock.draws.forEach((second, secondIndex) => {
      const kept = (worths[secondIndex] ?? 0) > (worths[firstIndex] ?? 0) ? secondIndex : firstIndex;
      chances[kept] = (chances[kept] ?? 0) + onTop(first) * chanceUnder(stock, first, second);
    });
  });
  return chances;
}

const believed = (draw: Draw) => draw.chance;
const counted = (draw: Draw) => draw.share;

export function lineOf(
  rate: Rate,
  before: Position,
  seat: Seat,
  pile: number,
  byPotion: boolean,
  informed: boolean,
): Line {
  const stock = itemAt(before.stocks, pile);
  const ratings = stock.draws.map((draw) => rateCard(rate, before, seat, pile, draw));
  const worths = ratings.map((rated) => shareOf(rated, seat));
  const chancesBy = (onTop: (draw: Draw) => number) =>
    byPotion ? keepChances(stock, worths, onTop) : stock.draws.map(onTop);
  const chances = chancesBy(believed);
  const seeming = informed ? chances : chancesBy(counted);
  return {
    pile,
    byPotion,
    outcomes: ratings.map((rated, index) => ({ rated, chance: chances[index] ?? 0 })),
    appeal: worths.reduce((mean, worth, index) => mean + worth * (seeming[index] ?? 0), 0),
  };
}

/** Every way for `seat` to get a card. Unless it is `informed`, it cannot see what is known of the piles' tops. */
export function linesFrom(rate: Rate, position: Position, seat: Seat, informed: boolean): Line[] {
  const lines: Line[] = [];
  position.stocks.forEach(({ size }, pile) => {
    if (size >= 1) lines.push(lineOf(rate, position, seat, pile, false, informed));
  });
  if (potionsIn(handAt(position, seat)) === 0) return lines;
  const spent = afterSpendingPotion(position, seat);
  position.stocks.forEach(({ size }, pile) => {
    if (size >= 2) lines.push(lineOf(rate, spent, seat, pile, true, informed));
  });
  return lines;
}

export function meanShares(outcomes: readonly Outcome[], sharesOf: (rated: Rated) => Shares): Shares {
  const mean = itemAt(outcomes, 0).rated.shares.map(() => 0);
  for (const { rated, chance } of outcomes) {
    if (chance === 0) continue;
    sharesOf(rated).forEach((share, seat) => {
      mean[seat] = (mean[seat] ?? 0) + chance * share;
    });
  }
  return mean;
}
