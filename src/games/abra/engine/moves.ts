import { IllegalMove } from '../../../core/checks.ts';
import { itemAt, lastOf } from '../../../core/lists.ts';
import type { Seat } from '../../../core/rules.ts';
import { byPile, PILES, type Pile } from './cards.ts';
import type { AbraStep } from './exam.ts';
import { declineDiploma, getCard, spendPotion, takeDiploma } from './turn.ts';
import type { AbraState, AbraView, OpenTable } from './types.ts';

export type AbraMove =
  | { readonly action: 'draw' | 'potion'; readonly pile: Pile }
  | { readonly action: 'keep'; readonly depth: number }
  | { readonly action: 'take' | 'decline' };

export const DRAW_MOVES = byPile((pile) => `draw ${pile}`);
export const POTION_MOVES = byPile((pile) => `potion ${pile}`);
export const KEEP_MOVES = ['keep first', 'keep second'] as const;

const MOVES = new Map<string, AbraMove>([
  ...PILES.map((pile) => [DRAW_MOVES[pile], { action: 'draw', pile }] as const),
  ...PILES.map((pile) => [POTION_MOVES[pile], { action: 'potion', pile }] as const),
  ...KEEP_MOVES.map((text, depth) => [text, { action: 'keep', depth }] as const),
  ['take', { action: 'take' }],
  ['decline', { action: 'decline' }],
]);

export function parseMove(text: string): AbraMove | null {
  return MOVES.get(text) ?? null;
}

/** Why a move is illegal, or null if it is legal. Offering moves and checking them both ask here. */
function objection(table: OpenTable, seat: Seat, move: AbraMove): string | null {
  const { action } = move;
  if (table.phase === 'peeking') return action === 'keep' ? null : 'one of the two cards must be kept first';
  if (table.phase === 'validating') {
    return action === 'take' || action === 'decline' ? null : 'the diploma must be taken or declined first';
  }
  switch (move.action) {
    case 'draw':
      return table.piles[move.pile].length > 0 ? null : 'that pile is empty';
    case 'potion':
      if (itemAt(table.apprentices, seat).potions === 0) return 'the player has no potion';
      return table.piles[move.pile].length >= 2 ? null : 'a potion needs a pile of at least two cards';
    case 'keep':
      return 'no potion is showing any cards';
    default:
      return 'no diploma is on offer';
  }
}

const ALL_MOVES = [...MOVES].map(([text, move]) => ({ text, move }));

export function legalMoves(view: AbraView): string[] {
  const { seat } = view;
  const legal: string[] = [];
  if (seat === null || seat !== view.toAct) return legal;
  for (const { text, move } of ALL_MOVES) if (!objection(view, seat, move)) legal.push(text);
  return legal;
}

export function play(state: AbraState, text: string): AbraStep[] {
  const seat = state.toAct;
  if (seat === null) throw new IllegalMove(text, 'the game is over');
  const move = parseMove(text);
  if (!move)
    throw new IllegalMove(text, 'the moves are draw PILE, potion PILE, keep first or second, take and decline');
  const reason = objection(state, seat, move);
  if (reason) throw new IllegalMove(text, reason);

  switch (move.action) {
    case 'draw':
      return getCard(state, seat, move.pile, 0);
    case 'potion':
      return spendPotion(state, seat, move.pile);
    case 'keep':
      return getCard(state, seat, lastOf(itemAt(state.looks, seat)).pile, move.depth);
    case 'take':
      return takeDiploma(state, seat);
    case 'decline':
      return declineDiploma(state, seat);
  }
}
