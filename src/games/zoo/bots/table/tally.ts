import { isOneOf, itemAt } from '../../../../core/lists.ts';
import { ANIMALS, BOX, CARDS, FACES, type ZooCard } from '../../engine/cards.ts';

/** Any set of the box's cards, packed so that joining two sets is three additions and counting one is a shift. */
export interface Tally {
  /** Six bits for each animal: how many are shown, wilds included. */
  readonly heads: number;
  /** Six bits for each animal: how many cards show it, wilds included. */
  readonly faces: number;
  /** The totals and the special cards, at the offsets below. */
  readonly rest: number;
}

export interface Card extends Tally {
  /** Its place in `CARDS`. */
  readonly id: number;
  readonly name: ZooCard;
  /** Its place in `ANIMALS`, or -1. */
  readonly animal: number;
  readonly count: number;
}

const ANIMAL_BITS = 6;
const ALL_FACES = 8;
const UNIFY_SPECIES = 16;
const UNIFY_COUNT = 20;
const BANS = 24;

export const NO_CARDS: Tally = { heads: 0, faces: 0, rest: 0 };

function pack(name: ZooCard, id: number): Card {
  const { kind, count } = FACES[name];
  const faces = ANIMALS.reduce(
    (bits, animal, index) => (kind === animal || kind === 'wild' ? bits | (1 << (index * ANIMAL_BITS)) : bits),
    0,
  );
  const special = kind === 'ban' ? BANS : kind === 'unify-count' ? UNIFY_COUNT : UNIFY_SPECIES;
  const rest = count > 0 ? count | (1 << ALL_FACES) : 1 << special;
  const animal = isOneOf(ANIMALS, kind) ? ANIMALS.indexOf(kind) : -1;
  return { heads: (faces * count) | 0, faces, rest, id, name, animal, count };
}

export const KINDS: readonly Card[] = CARDS.map(pack);
export const cardNamed = (name: ZooCard): Card => itemAt(KINDS, CARDS.indexOf(name));
export const BOXED: readonly Card[] = BOX.map(cardNamed);

export function joined(one: Tally, other: Tally): Tally {
  return { heads: one.heads + other.heads, faces: one.faces + other.faces, rest: one.rest + other.rest };
}

const fieldOf = (bits: number, animal: number) => (bits >> (animal * ANIMAL_BITS)) & 63;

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
