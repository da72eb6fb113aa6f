import { itemAt } from '../../../core/lists.ts';
import type { Seat } from '../../../core/rules.ts';
import { type Effect, FEATHER_POINTS, SAFE_CATS } from '../engine/cards.ts';
import { type AbraOptions, pointsForCat } from '../engine/options.ts';
import type { OpenTable } from '../engine/types.ts';

/** What one player holds, packed into 13 bits so that a search can use it as an index. */
export type Hand = number;

/** A set of diplomas: bit 7 is the 7. */
export type Diplomas = number;

const CAT = 1 << 4;
const WOOL = 1 << 7;
export const POTION = 1 << 9;
export const FEATHER = 1 << 12;
export const HAND_COUNT = 1 << 13;

export const rabbitsIn = (hand: Hand) => hand & 15;
export const catsIn = (hand: Hand) => (hand >> 4) & 7;
export const woolIn = (hand: Hand) => (hand >> 7) & 3;
export const potionsIn = (hand: Hand) => (hand >> 9) & 7;
export const hasFeather = (hand: Hand) => hand >= FEATHER;
export const roomIn = (hand: Hand) => SAFE_CATS + woolIn(hand) - catsIn(hand);

export function packHand({ rabbits, cats, wool, potions, feather }: Effect): Hand {
  return rabbits + cats * CAT + wool * WOOL + potions * POTION + (feather ? FEATHER : 0);
}

export function handOf(table: OpenTable, seat: Seat): Hand {
  return packHand({ ...itemAt(table.apprentices, seat), feather: table.feather === seat });
}

/** Adds a card's packed effect. Two feathers are one. */
export function addToHand(hand: Hand, gain: Hand): Hand {
  return (hand + (gain & ~FEATHER)) | (gain & FEATHER);
}

export function packDiplomas(diplomas: readonly number[]): Diplomas {
  return diplomas.reduce((set, diploma) => set | (1 << diploma), 0);
}

export function matches(hand: Hand, diplomas: Diplomas): boolean {
  return ((diplomas >> rabbitsIn(hand)) & 1) === 1;
}

export function fails(hand: Hand, diplomas: Diplomas): boolean {
  return roomIn(hand) < 0 || diplomas >> rabbitsIn(hand) === 0;
}

/** What the hand scores with the diploma that its rabbits match. */
export function pointsOf(hand: Hand, options: AbraOptions): number {
  return rabbitsIn(hand) + catsIn(hand) * pointsForCat(options) + (hasFeather(hand) ? FEATHER_POINTS : 0);
}
