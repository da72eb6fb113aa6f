import { indexesOf, itemAt } from '../../../core/lists.ts';
import type { Seat } from '../../../core/rules.ts';
import type { AbraOptions } from '../engine/options.ts';
import type { OpenTable } from '../engine/types.ts';
import { matches, potionsIn } from './hand.ts';
import { horizonOf } from './horizon.ts';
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
import { chanceUnder, type Draw, type Stock, topOf, withTop, withTopsShown } from './stock.ts';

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

export function raterOf(network: Network, { options, scores }: Pick<OpenTable, 'options' | 'scores'>): Rate {
  const [players, horizon] = [scores.length, horizonOf(options, scores)];
  // A search keeps passing from this exam to the next one's deal and back, and the two have few inputs in common.
  const duringExam = new Runner(network, players);
  const atDeal = new Runner(network, players);
  return (position) => {
    if (isOver(position)) return { position, shares: finalShares(totalsAtEnd(position)) };
    return { position, shares: (position.stocks === FULL_STOCKS ? atDeal : duringExam).run(position, horizon) };
  };
}

/** A rater that counts the positions that it has rated, by which a search knows when to stop. */
export function countingRater(...table: Parameters<typeof raterOf>): { readonly rate: Rate; work(): number } {
  const rateOne = raterOf(...table);
  let work = 0;
  const rate: Rate = (position) => {
    work++;
    return rateOne(position);
  };
  return { rate, work: () => work };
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

/** The cards that a line's outcomes go with. A face-up card is all that a draw can bring, and stays if a potion passes it over. */
export function drawsIn(stock: Stock, byPotion: boolean, { openTops }: AbraOptions): readonly Draw[] {
  const top = openTops && topOf(stock);
  if (!top) return stock.draws;
  if (!byPotion) return [top];
  return stock.draws.map((draw) => (draw === top ? draw : { ...draw, rest: withTop(draw.rest, top.card) }));
}

export function lineOf(
  rate: Rate,
  before: Position,
  seat: Seat,
  pile: number,
  byPotion: boolean,
  informed: boolean,
): Line {
  const stock = itemAt(before.stocks, pile);
  const { options } = before.exam;
  const draws = drawsIn(stock, byPotion, options);
  const ratings = draws.map((draw) => rateCard(rate, before, seat, pile, draw));
  const worths = ratings.map((rated) => shareOf(rated, seat));
  const chancesBy = (onTop: (draw: Draw) => number) =>
    byPotion ? keepChances(stock, worths, onTop) : draws.map(onTop);
  const chances = chancesBy(believed);
  const seeming = informed || options.openTops ? chances : chancesBy(counted);
  return {
    pile,
    byPotion,
    outcomes: ratings.map((rated, index) => ({ rated, chance: chances[index] ?? 0 })),
    appeal: worths.reduce((mean, worth, index) => mean + worth * (seeming[index] ?? 0), 0),
  };
}

/** Every way for `seat` to get a card. Unless it is `informed`, it cannot see what is known of face-down tops. */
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

/**
 * What the next turn makes of a position. If the tops lie face up, that is a mean over the cards that the last draw
 * may have uncovered. A new deal may lie in too many ways, so there the network's word stands.
 */
export function afterNextTurn({ position, shares }: Rated, playTurn: (position: Position) => Shares): Shares {
  if (!position.exam.options.openTops) return playTurn(position);
  if (position.stocks === FULL_STOCKS) return shares;
  const ways = withTopsShown(position.stocks).map(({ stocks, chance }) => ({
    chance,
    rated: { position: { ...position, stocks }, shares },
  }));
  return meanShares(ways, (rated) => playTurn(rated.position));
}
