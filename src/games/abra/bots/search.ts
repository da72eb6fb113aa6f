import { itemAt } from '../../../core/lists.ts';
import type { Seat } from '../../../core/rules.ts';
import type { AbraView } from '../engine/types.ts';
import { bestOf, seatToMove } from './choose.ts';
import { afterNextTurn, countingRater, linesFrom, meanShares, type Rate, type Rated } from './lines.ts';
import type { Network, Shares } from './network.ts';
import { type Option, optionsIn } from './options.ts';
import { isOver, nextToMove, positionIn } from './position.ts';
import { suspectedStocks } from './suspicion.ts';

/** A move and its player's chance of winning after it. */
export interface Weighed {
  readonly move: string;
  readonly winChance: number;
}

/** How far behind the best a move may be and still be searched one turn deeper, for each further turn. */
const MARGINS = [0.04, 0.02, 0.01];
/** The networks learned with the tops face down, so with them face up the search takes less on trust. */
const OPEN_MARGINS = [0.3, 0.1, 0.04];

/** About how many positions one decision may rate. */
const BUDGET = 5000;

/** About how many times as many positions each further turn has. */
const GROWTH = 5;

/**
 * Looks some turns ahead. Each follows the move that the network likes best for its player, through every card that
 * it may bring. Only `viewer` acts on what the position knows of the piles' tops.
 */
export function sharesAfter(rate: Rate, from: Rated, turns: number, viewer: Seat | null): Shares {
  if (turns === 0 || isOver(from.position)) return from.shares;
  return afterNextTurn(from, (position) => {
    const mover = nextToMove(position);
    const { outcomes } = bestOf(linesFrom(rate, position, mover, mover === viewer), ({ appeal }) => appeal);
    return meanShares(outcomes, (rated) => sharesAfter(rate, rated, turns - 1, viewer));
  });
}

/**
 * Weighs the moves of the seat to act, and returns those that stayed in the running, best first.
 * `including` names a move to keep in the running however bad it is.
 */
export function weighMoves(view: AbraView, network: Network, including?: string): Weighed[] {
  const seat = seatToMove(view);
  const { rate, work } = countingRater(network, view);

  function weigh(options: readonly Option[], turns: number) {
    const weighed = options.map(({ move, outcomes }) => {
      const workBefore = work();
      const shares = meanShares(outcomes, (rated) => sharesAfter(rate, rated, turns, seat));
      return { move, outcomes, winChance: itemAt(shares, seat), work: work() - workBefore };
    });
    return weighed.sort((one, other) => other.winChance - one.winChance);
  }

  let running = weigh(optionsIn(view, rate, positionIn(view, seat, suspectedStocks(view)), seat), 0);
  for (const [searched, margin] of (view.options.openTops ? OPEN_MARGINS : MARGINS).entries()) {
    const bar = itemAt(running, 0).winChance - margin;
    const close = running.filter(({ move, winChance }) => winChance >= bar || move === including);
    if (close.length === 1 || close.reduce((total, option) => total + GROWTH * option.work, work()) > BUDGET) break;
    running = weigh(close, searched + 1);
  }
  return running.map(({ move, winChance }) => ({ move, winChance }));
}
