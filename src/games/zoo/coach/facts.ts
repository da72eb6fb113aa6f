import type { ZooCard } from '../engine/cards.ts';
import type { Claim } from '../engine/claims.ts';

/** Chances run from 0 to 1, and most are estimates. */
interface Figures {
  /** How many cards the pile holds after the move: what the loser of a call would take. */
  readonly stake: number;
  /** The chance of winning the call: that the last claim is false, or that this turn's claim is true. */
  readonly holds: number;
  /** No card that the player cannot see could change `holds`. */
  readonly isCertain: boolean;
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
  /** The card that this move adds will lie face up. */
  readonly isOpen: boolean;
}

export interface Raise extends Omit<Draw, 'kind'> {
  readonly kind: 'claim';
  readonly claim: Claim;
  /** The card that this move adds from the hand; null if it adds none, or its card is already down. */
  readonly card: ZooCard | null;
  /** The card counts as any animal. */
  readonly isWild: boolean;
  /** How many of the claimed animal the cards that the player can see in the pile make. */
  readonly backed: number;
  /** Those are all the player's own: no rival's card lies face up. */
  readonly seesOnlyOwn: boolean;
  /** How many of those come with `card`. */
  readonly adds: number;
  /** Another card in the hand would back this claim better. */
  readonly hasBetterCard: boolean;
  /** The card is a function card or a ban played face down, and none that the player can see has done its work or cancels it. */
  readonly isPlant: boolean;
}

export type ZooFacts = Call | Draw | Raise;
