import { isOneOf, sum } from '../../../core/lists.ts';
import { type Animal, FACES, FUNCTION_CARDS, type FunctionCard, type ZooCard } from './cards.ts';

/** A count of the pile, card by card, with some function cards in force. */
export interface Tally {
  readonly inForce: readonly FunctionCard[];
  readonly values: readonly number[];
  readonly count: number;
}

function worth(card: ZooCard, animal: Animal, inForce: readonly FunctionCard[]): number {
  const { kind, count } = FACES[card];
  const counts = kind === animal || kind === 'wild' || inForce.includes('unify-species');
  if (!counts) return 0;
  return inForce.includes('unify-count') ? Math.min(count, 1) : count;
}

export function tally(cards: readonly ZooCard[], animal: Animal, inForce: readonly FunctionCard[]): Tally {
  const values = cards.map((card) => worth(card, animal, inForce));
  return { inForce, values, count: sum(values) };
}

export function functionCardsIn(cards: readonly ZooCard[]): FunctionCard[] {
  return FUNCTION_CARDS.filter((card) => isOneOf(cards, card));
}

export function bansIn(cards: readonly ZooCard[]): number {
  return cards.filter((card) => card === 'ban').length;
}

/** The count that decides a call. */
export function finalTally(cards: readonly ZooCard[], animal: Animal): Tally {
  return tally(cards, animal, bansIn(cards) % 2 === 1 ? [] : functionCardsIn(cards));
}
