import { itemAt, sum } from '../../../core/lists.ts';
import type { Seat } from '../../../core/rules.ts';
import { type AbraCard, EFFECTS, type Effect, type Pile } from './cards.ts';
import { failureOf, holdingAfter, markWith } from './marking.ts';
import type { AbraView, Mark } from './types.ts';

export type Fate = 'fail' | 'diploma' | 'safe';

/** What getting that card would do to a seat. */
export function fateOf(view: AbraView, seat: Seat, card: AbraCard): Fate {
  const holding = holdingAfter(itemAt(view.apprentices, seat), card);
  if (failureOf(holding, view.diplomas)) return 'fail';
  return view.diplomas.includes(holding.rabbits) ? 'diploma' : 'safe';
}

/** Whether a seat has cards still to draw. One whose fatal card has only just turned has not. */
export function playsOn(view: AbraView, seat: Seat): boolean {
  const apprentice = itemAt(view.apprentices, seat);
  return apprentice.status === 'in' && !failureOf(apprentice, view.diplomas);
}

/** Whether a card brings rabbits which match a diploma. Staying on the one matched now does not count. */
export function reachesNewDiploma(view: AbraView, seat: Seat, card: AbraCard): boolean {
  return EFFECTS[card].rabbits > 0 && fateOf(view, seat, card) === 'diploma';
}

/** The chances that a draw fails, and that it reaches a new diploma, by this view's count of the cards. */
export function drawOdds(view: AbraView, seat: Seat, pile: Pile): { readonly fail: number; readonly diploma: number } {
  const known = view.knownTops[pile];
  const tops = known ? [known] : view.piles[pile];
  const share = (counts: (card: AbraCard) => boolean) => tops.filter(counts).length / Math.max(1, tops.length);
  return {
    fail: share((card) => fateOf(view, seat, card) === 'fail'),
    diploma: share((card) => reachesNewDiploma(view, seat, card)),
  };
}

/** The chance that a draw fails, by the count that everyone can make. */
export function openRisk(view: AbraView, seat: Seat, pile: Pile): number {
  if (view.options.openTops) return drawOdds(view, seat, pile).fail;
  const cards = view.piles[pile];
  return cards.filter((card) => fateOf(view, seat, card) === 'fail').length / Math.max(1, cards.length);
}

/** What a seat has banked, or would bank with the diploma that it is being offered. */
export function bankable(view: AbraView, seat: Seat): Mark | null {
  const { status, diploma, rabbits } = itemAt(view.apprentices, seat);
  if (status === 'passed') return markWith(view, seat, diploma);
  return view.phase === 'validating' && view.toAct === seat ? markWith(view, seat, rabbits) : null;
}

/** The smallest diploma that would end the game for a seat, with the cats and feather that it has now. */
export function finishingDiploma(view: AbraView, seat: Seat): number | null {
  if (view.phase === 'scoring' || view.phase === 'over') return null;
  const { status, diploma, rabbits } = itemAt(view.apprentices, seat);
  const candidates = status === 'in' ? view.diplomas.filter((value) => value >= rabbits) : [diploma];
  const reaches = (value: number | null) =>
    itemAt(view.scores, seat) + markWith(view, seat, value).total >= view.options.goal;
  return candidates.find(reaches) ?? null;
}

/** Whether the last thing that a seat did was to decline a diploma, so that it has to draw. */
export function hasDeclined({ turns, toAct, peekedPile }: AbraView, seat: Seat): boolean {
  if (toAct === seat && peekedPile !== null) return false;
  return turns.filter((turn) => turn.seat === seat).at(-1)?.action === 'decline';
}

/** What some cards hold between them: cards with rabbits, cats, cards that take the feather, potions and wool. */
export function contentsOf(cards: readonly AbraCard[]) {
  const total = (amount: (effect: Effect) => number | boolean) =>
    sum(cards.map((card) => Number(amount(EFFECTS[card]))));
  return {
    rabbit: total(({ rabbits }) => rabbits > 0),
    cat: total(({ cats }) => cats),
    feather: total(({ feather }) => feather),
    potion: total(({ potions }) => potions),
    wool: total(({ wool }) => wool),
  };
}
