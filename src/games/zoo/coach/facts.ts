import type { FunctionCard, ZooCard } from '../engine/cards.ts';
import type { Claim } from '../engine/claims.ts';

interface Standing {
  /** How many cards the pile holds after the move: what the loser of a call would take. */
  readonly stake: number;
}

interface Answering extends Standing {
  /** The chance that the last claim is true. */
  readonly lastTrue: number;
}

interface Claiming extends Standing {
  readonly claim: Claim;
  /** The chance that this claim is true. */
  readonly claimTrue: number;
  /** The card that this move adds from the hand; null if it adds none, or its card is already down. */
  readonly card: ZooCard | null;
  /** How many of the claimed animal the player's own cards in the pile show. */
  readonly backed: number;
  /** The chance that the next player calls it. */
  readonly called: number;
  /** The chance that the last claim is true, if the player could have called it. */
  readonly lastTrue: number | null;
}

/** What kind of move it is, with its figures. Every chance is an estimate, from 0 to 1. */
export type ZooFacts =
  /** A call of more animals than a pile of this size can hold. */
  | (Standing & { readonly reason: 'impossible' })
  /** A call of a claim that is more likely false than true. */
  | (Answering & { readonly reason: 'doubt' })
  /** A call of a claim that is more likely true: right only when going higher is worse still. */
  | (Answering & { readonly reason: 'cornered' })
  /** A card from the deck, which keeps the hand for later. `lastTrue` is null when it opens the round. */
  | (Standing & { readonly reason: 'draw'; readonly lastTrue: number | null })
  /** A claim that is more likely true than false. */
  | (Claiming & { readonly reason: 'honest' })
  /** A claim that is more likely false. */
  | (Claiming & { readonly reason: 'bluff' })
  /** A bluff with `unify-count`, which makes the next raise false as well. */
  | (Claiming & { readonly reason: 'trap' })
  /** A function card or a ban from the hand, which changes the count in a way that only this player knows. */
  | (Claiming & { readonly reason: 'plant'; readonly card: FunctionCard | 'ban' });
