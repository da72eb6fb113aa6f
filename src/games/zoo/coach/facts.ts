import type { ZooCard } from '../engine/cards.ts';
import type { Claim } from '../engine/claims.ts';

/** Every chance is an estimate, from 0 to 1. */
interface Figures {
  /** How many cards the pile holds after the move: what the loser of a call would take. */
  readonly stake: number;
  /** The chance of winning the call: that the last claim is false, or that this turn's claim is true. */
  readonly holds: number;
  /** The penalty cards that the move is expected to bring, beyond an even share. */
  readonly penalty: number;
}

export interface Call extends Figures {
  readonly kind: 'call';
  /** The claim is of more animals than a pile of this size can hold. */
  readonly isImpossible: boolean;
}

/** A card from the deck, and the claim that will follow it. */
export interface Draw extends Figures {
  readonly kind: 'draw';
  /** The chance that the next player calls. */
  readonly called: number;
}

export interface Raise extends Omit<Draw, 'kind'> {
  readonly kind: 'claim';
  readonly claim: Claim;
  /** The card that this move adds from the hand; null if it adds none, or its card is already down. */
  readonly card: ZooCard | null;
  /** How many of the claimed animal the player's own cards in the pile make. */
  readonly backed: number;
  /** How many of those come with `card`. */
  readonly adds: number;
  /** The card is a function card or a ban, and none of the player's own has done its work or cancels it. */
  readonly isPlant: boolean;
}

export type ZooFacts = Call | Draw | Raise;
