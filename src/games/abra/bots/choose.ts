import { IllegalMove } from '../../../core/checks.ts';
import { itemAt } from '../../../core/lists.ts';
import type { Seat } from '../../../core/rules.ts';
import { type AbraCard, PILES, type Pile } from '../engine/cards.ts';
import { type AbraMove, KEEP_MOVES, parseMove } from '../engine/moves.ts';
import { fateOf } from '../engine/odds.ts';
import type { AbraView } from '../engine/types.ts';

/** The first of the items with the highest worth. */
export function bestOf<Item>(items: readonly Item[], worth: (item: Item) => number): Item {
  const worths = items.map(worth);
  return itemAt(items, worths.indexOf(Math.max(...worths)));
}

export function seatToMove({ seat, toAct }: AbraView): Seat {
  if (seat === null || seat !== toAct) throw new RangeError('It is not this seat’s turn.');
  return seat;
}

export function readMove(text: string): AbraMove {
  const move = parseMove(text);
  if (!move) throw new IllegalMove(text, 'there is no such move');
  return move;
}

/** The pile that the seat's potion is open on, and the two cards that it shows. */
export function potionShows({ peekedPile, peek }: AbraView): { pile: Pile; cards: readonly AbraCard[] } {
  if (!peekedPile || !peek) throw new RangeError('No potion is showing this seat any cards.');
  return { pile: peekedPile, cards: peek };
}

/** How many face-up cards a seat could draw without failing, or null if the tops lie face down. */
export function safeTops(view: AbraView, seat: Seat): number | null {
  if (!view.options.openTops) return null;
  return PILES.flatMap((pile) => view.knownTops[pile] ?? []).filter((top) => fateOf(view, seat, top) !== 'fail').length;
}

export function keepBetter(view: AbraView, worth: (kept: AbraCard, left: AbraCard) => number): string {
  const { cards } = potionShows(view);
  const depth = bestOf([0, 1], (kept) => worth(itemAt(cards, kept), itemAt(cards, 1 - kept)));
  return itemAt(KEEP_MOVES, depth);
}
