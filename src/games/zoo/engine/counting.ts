import { isOneOf, sum } from '../../../core/lists.ts';
import { type Animal, FACES, FUNCTION_CARDS, type FunctionCard, type ZooCard } from './cards.ts';
import type { ZooOptions } from './options.ts';

/** A count of the pile, card by card, with some function cards in force. */
export interface Tally {
  readonly inForce: readonly FunctionCard[];
  readonly values: readonly number[];
  readonly count: number;
}

/** Whether a card counts as whichever animal is claimed. */
export const isWild = (card: ZooCard, { wildMice }: ZooOptions) =>
  FACES[card].kind === 'wild' || (wildMice && FACES[card].kind === 'mouse');

function worth(card: ZooCard, animal: Animal, inForce: readonly FunctionCard[], options: ZooOptions): number {
  const { kind, count } = FACES[card];
  const counts = kind === animal || isWild(card, options) || inForce.includes('unify-species');
  if (!counts) return 0;
  return inForce.includes('unify-count') ? Math.min(count, 1) : count;
}

export function functionCardsIn(cards: readonly ZooCard[]): FunctionCard[] {
  return FUNCTION_CARDS.filter((card) => isOneOf(cards, card));
}

export function bansIn(cards: readonly ZooCard[]): number {
  return cards.filter((card) => card === 'ban').length;
}

/** The count that decides a call. */
export function finalTally(cards: readonly ZooCard[], animal: Animal, options: ZooOptions): Tally {
  const inForce = bansIn(cards) % 2 === 1 ? [] : functionCardsIn(cards);
  const values = cards.map((card) => worth(card, animal, inForce, options));
  return { inForce, values, count: sum(values) };
}
