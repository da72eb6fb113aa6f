import { itemAt, range } from '../../../core/lists.ts';
import { ANIMALS, type Animal } from './cards.ts';

export interface Claim {
  readonly count: number;
  readonly animal: Animal;
}

/** The number of animals in the box. */
export const MAX_COUNT = 168;

/** A claim's place in the order of all claims: 0 for one mouse. */
export function rankOf({ count, animal }: Claim): number {
  return (count - 1) * ANIMALS.length + ANIMALS.indexOf(animal);
}

function claimAt(rank: number): Claim {
  return { count: Math.floor(rank / ANIMALS.length) + 1, animal: itemAt(ANIMALS, rank % ANIMALS.length) };
}

export function claimMove({ count, animal }: Claim): string {
  return `claim ${count} ${animal}`;
}

/** Every claim as a move, by rank. */
export const CLAIM_MOVES: readonly string[] = range(MAX_COUNT * ANIMALS.length).map((rank) => claimMove(claimAt(rank)));

/** The lowest count of an animal that beats the last claim. It may be past `MAX_COUNT`. */
export function lowestCount(last: Claim | undefined, animal: Animal): number {
  if (!last) return 1;
  return ANIMALS.indexOf(animal) > ANIMALS.indexOf(last.animal) ? last.count : last.count + 1;
}
