import type { AbraCard, Pile } from '../engine/cards.ts';
import type { AbraOptions } from '../engine/options.ts';

/** What a card can do for its player. Of two that explain a move equally well, the earlier is told. */
export const GAINS = [
  'safe',
  'win',
  'catchUp',
  'diploma',
  'feather',
  'wool',
  'potion',
  'rabbits',
  'noCat',
  'cat',
] as const;
export type Gain = (typeof GAINS)[number];

/** One card that a move may bring, or one pair that a potion may show. */
export interface Prospect {
  /** Exact, by the cards that the player could count. */
  readonly chance: number;
  /** The chance of winning after it. */
  readonly worth: number;
  /** 0 for none. `diploma` is its value, `rabbits` is their number, and the others are 1. A pair has the most of each. */
  readonly gains: Readonly<Record<Gain, number>>;
}

interface Getting {
  readonly options: AbraOptions;
  readonly prospects: readonly Prospect[];
  /** The best total that a rival is sure of. */
  readonly rivalTotal: number;
}

/** The pile whose label gives the best chance of a new diploma. */
export interface Likeliest {
  readonly pile: Pile;
  readonly chance: number;
  readonly risk: number;
  /** The biggest diploma that a card from it reaches. */
  readonly biggest: number;
}

export interface Drawing extends Getting {
  readonly action: 'draw' | 'potion';
  readonly pile: Pile;
  /** The top card, if the player's potion has shown it or it lies face up. */
  readonly known: AbraCard | null;
  readonly likeliest: Likeliest;
}

export interface Keeping extends Getting {
  readonly action: 'keep';
  readonly card: AbraCard;
  /** It stays on top of the pile. */
  readonly left: AbraCard;
  /** Who may draw that: a rival, or this player alone and without failing. */
  readonly leftFor: 'rival' | 'self' | null;
}

/** How things stand when a diploma is on offer. */
export interface Offer {
  readonly action: 'take' | 'decline';
  readonly options: AbraOptions;
  readonly diploma: number;
  /** What taking it scores now, with the cats and the feather, and the player's total then. */
  readonly points: number;
  readonly total: number;
  readonly rivalTotal: number;
  /** Nobody would be left in the exam. */
  readonly endsExam: boolean;
  /** How many rivals would fail, for want of a diploma. */
  readonly stranded: number;
  /** The smallest diploma with which a rival in the exam would end the game, ahead of that total. */
  readonly threat: number | null;
  /** The biggest diploma on the table. */
  readonly top: number;
  /** The pile with the lowest risk of failing, as they lie now. */
  readonly safest: Pile;
  readonly risk: number;
  /** The lowest risk with a potion, if the player has one. */
  readonly potionRisk: number | null;
  /** How many face-up cards are safe, if a rival draws first and so makes those risks say nothing of the next turn. */
  readonly safeTops: number | null;
}

export type AbraFacts = Drawing | Keeping | Offer;
