import { itemAt } from '../../../core/lists.ts';
import type { Seat } from '../../../core/rules.ts';
import { PILES } from '../engine/cards.ts';
import { DRAW_MOVES, KEEP_MOVES, POTION_MOVES } from '../engine/moves.ts';
import type { AbraView } from '../engine/types.ts';
import { bestOf, potionShows } from './choose.ts';
import { linesFrom, type Outcome, type Rate, rateCard, shareOf } from './lines.ts';
import { afterSpendingPotion, afterTaking, type Position } from './position.ts';
import { type Draw, drawOf, pairsIn, withTop } from './stock.ts';

/** A legal move, with all that may come of it by the end of the turn. */
export interface Option {
  readonly move: string;
  readonly outcomes: readonly Outcome[];
}

/** Keeps one of a potion's two cards, and remembers that the other is on top. */
function rateKeep(rate: Rate, position: Position, seat: Seat, pile: number, kept: Draw, left: Draw) {
  return rateCard(rate, position, seat, pile, { ...kept, rest: withTop(kept.rest, left.card) });
}

/** What comes of each pair of cards that a potion may show. */
function potionOutcomes(rate: Rate, spent: Position, seat: Seat, pile: number): Outcome[] {
  return pairsIn(itemAt(spent.stocks, pile)).map(({ one, other, chance }) => {
    const keeps = [rateKeep(rate, spent, seat, pile, one, other), rateKeep(rate, spent, seat, pile, other, one)];
    return { rated: bestOf(keeps, (rated) => shareOf(rated, seat)), chance };
  });
}

/** The options of `seat`, whose view this is and whose turn. */
export function optionsIn(view: AbraView, rate: Rate, position: Position, seat: Seat): Option[] {
  if (view.phase === 'validating') {
    return [
      { move: 'take', outcomes: [{ rated: rate(afterTaking(position, seat)), chance: 1 }] },
      { move: 'decline', outcomes: [{ rated: rate(position), chance: 1 }] },
    ];
  }
  if (view.phase === 'peeking') {
    const shown = potionShows(view);
    const pile = PILES.indexOf(shown.pile);
    const draws = shown.cards.map((card) => drawOf(itemAt(position.stocks, pile), card));
    return KEEP_MOVES.map((move, depth) => {
      const rated = rateKeep(rate, position, seat, pile, itemAt(draws, depth), itemAt(draws, 1 - depth));
      return { move, outcomes: [{ rated, chance: 1 }] };
    });
  }
  return linesFrom(rate, position, seat, true).map(({ pile, byPotion, outcomes }) => ({
    move: (byPotion ? POTION_MOVES : DRAW_MOVES)[itemAt(PILES, pile)],
    outcomes: byPotion ? potionOutcomes(rate, afterSpendingPotion(position, seat), seat, pile) : outcomes,
  }));
}
