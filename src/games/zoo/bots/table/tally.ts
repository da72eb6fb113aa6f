import { isOneOf } from '../../../../core/lists.ts';
import { ANIMALS, FACES, type ZooCard } from '../../engine/cards.ts';
import { isWild } from '../../engine/counting.ts';
import type { ZooOptions } from '../../engine/options.ts';

/** Any set of the box's cards, packed so that joining two sets is three additions and counting one is a shift. */
export interface Tally {
  /** Five bits for each animal, and then the wilds: how many are shown. */
  readonly heads: number;
  /** The same for how many cards show them. */
  readonly faces: number;
  /** The totals and the special cards, at the offsets below. */
  readonly rest: number;
}

export interface Card extends Tally {
  /** Its place in `CARDS`. */
  readonly id: number;
  readonly name: ZooCard;
  /** Its place in `ANIMALS`, or -1 if it is wild or shows none. */
  readonly animal: number;
  readonly count: number;
}

const ANIMAL_BITS = 5;
const WILDS = ANIMALS.length * ANIMAL_BITS;
const ALL_FACES = 8;
const UNIFY_SPECIES = 16;
const UNIFY_COUNT = 20;
const BANS = 24;

export const NO_CARDS: Tally = { heads: 0, faces: 0, rest: 0 };

export function pack(name: ZooCard, id: number, options: ZooOptions): Card {
  const { kind, count } = FACES[name];
  const animal = isOneOf(ANIMALS, kind) && !isWild(name, options) ? ANIMALS.indexOf(kind) : -1;
  const faces = count > 0 ? 1 << (animal < 0 ? WILDS : animal * ANIMAL_BITS) : 0;
  const special = kind === 'ban' ? BANS : kind === 'unify-count' ? UNIFY_COUNT : UNIFY_SPECIES;
  const rest = count > 0 ? count | (1 << ALL_FACES) : 1 << special;
  return { heads: (faces * count) | 0, faces, rest, id, name, animal, count };
}

export function joined(one: Tally, other: Tally): Tally {
  return { heads: one.heads + other.heads, faces: one.faces + other.faces, rest: one.rest + other.rest };
}

/** Wilds included. */
const fieldOf = (bits: number, animal: number) => ((bits >> (animal * ANIMAL_BITS)) & 31) + (bits >> WILDS);

export const headsOf = (tally: Tally, animal: number) => fieldOf(tally.heads, animal);
export const facesOf = (tally: Tally, animal: number) => fieldOf(tally.faces, animal);
export const allHeads = ({ rest }: Tally) => rest & 255;
export const allFaces = ({ rest }: Tally) => (rest >> ALL_FACES) & 255;
export const unifySpeciesIn = ({ rest }: Tally) => (rest >> UNIFY_SPECIES) & 15;
export const unifyCountIn = ({ rest }: Tally) => (rest >> UNIFY_COUNT) & 15;
export const bansIn = ({ rest }: Tally) => rest >> BANS;

/** The count that a call would find. */
export function countOf(tally: Tally, animal: number): number {
  if (bansIn(tally) & 1) return headsOf(tally, animal);
  if (unifySpeciesIn(tally)) return unifyCountIn(tally) ? allFaces(tally) : allHeads(tally);
  return unifyCountIn(tally) ? facesOf(tally, animal) : headsOf(tally, animal);
}
