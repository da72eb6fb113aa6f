import type { GameView, Seat } from '../../../core/rules.ts';
import type { AbraCard, ByPile, Pile, Time } from './cards.ts';
import type { AbraOptions } from './options.ts';

/** `scoring` is only passed through: no move ends there. */
export type Phase = 'drawing' | 'peeking' | 'validating' | 'scoring' | 'over';

/** `outgrown`: a rival took the last diploma that these rabbits could still have reached. */
export type Failure = 'cats' | 'rabbits' | 'outgrown';

export interface Holding {
  readonly rabbits: number;
  readonly cats: number;
  readonly wool: number;
}

/** One player's open part in the current exam. */
export interface Apprentice extends Holding {
  readonly status: 'in' | 'passed' | 'failed';
  /** Every card got in this exam, in order, spent potions too. */
  readonly cards: readonly { readonly card: AbraCard; readonly pile: Pile }[];
  /** Potions not yet spent. */
  readonly potions: number;
  readonly diploma: number | null;
  readonly failure: Failure | null;
}

export type Turn =
  | { readonly seat: Seat; readonly action: 'draw' | 'potion'; readonly pile: Pile; readonly card: AbraCard }
  | { readonly seat: Seat; readonly action: 'take' | 'decline'; readonly diploma: number };

/** An exam's points for one seat, by their parts. */
export interface Mark {
  readonly diploma: number;
  readonly cats: number;
  readonly feather: number;
  readonly total: number;
}

export interface PastExam {
  readonly turns: readonly Turn[];
  readonly marks: readonly Mark[];
}

/** What a potion showed. `turn` indexes that exam's turns. */
export interface Look {
  readonly exam: number;
  readonly turn: number;
  readonly pile: Pile;
  readonly cards: readonly AbraCard[];
}

/** All that lies in the open. */
export interface OpenTable {
  readonly options: AbraOptions;
  readonly phase: Phase;
  readonly toAct: Seat | null;
  /** Counts from 1. */
  readonly exam: number;
  readonly time: Time;
  readonly scores: readonly number[];
  readonly winners: readonly Seat[];
  /** The diplomas still on the table, ascending. */
  readonly diplomas: readonly number[];
  /** Who holds the feather; null while it lies in the middle. */
  readonly feather: Seat | null;
  /** What is left in each pile, sorted by name of card and so telling nothing of its order. */
  readonly piles: ByPile<readonly AbraCard[]>;
  readonly apprentices: readonly Apprentice[];
  /** The pile that a potion is showing now. */
  readonly peekedPile: Pile | null;
  readonly turns: readonly Turn[];
  readonly history: readonly PastExam[];
}

export type AbraDeal = readonly ByPile<readonly AbraCard[]>[];

export interface AbraState extends OpenTable {
  readonly seed: number;
  readonly deal: AbraDeal;
  /** Each pile in its true order, top first. */
  readonly order: ByPile<readonly AbraCard[]>;
  readonly topKnownTo: ByPile<readonly Seat[]>;
  /** By seat. */
  readonly looks: readonly (readonly Look[])[];
}

export interface AbraView extends GameView, OpenTable {
  readonly game: 'abra';
  readonly options: AbraOptions;
  readonly phase: Phase;
  /** The top cards that this seat knows: from its potions, or because they lie face up. */
  readonly knownTops: ByPile<AbraCard | null>;
  /** The two cards that this seat's potion is showing now, top first. */
  readonly peek: readonly AbraCard[] | null;
  /** Every look that this seat has had in the match. */
  readonly looks: readonly Look[];
  /** Only in a replay with all cards open: each pile in order, top first. */
  readonly laidOpen?: ByPile<readonly AbraCard[]>;
}

/** Events are open to all: a secret reaches its seat through the view alone. */
export type AbraEvent =
  | { readonly type: 'dealt'; readonly exam: number; readonly time: Time; readonly opener: Seat }
  | { readonly type: 'turnBegan'; readonly seat: Seat }
  | { readonly type: 'peeked'; readonly seat: Seat; readonly pile: Pile }
  | {
      readonly type: 'drew';
      readonly seat: Seat;
      readonly pile: Pile;
      readonly card: AbraCard;
      readonly byPotion: boolean;
      /** The card's cats were one too many, but wool holds them. */
      readonly savedByWool: boolean;
    }
  | { readonly type: 'featherTaken'; readonly seat: Seat; readonly from: Seat | null }
  | { readonly type: 'failed'; readonly seat: Seat; readonly failure: Failure }
  | { readonly type: 'offered'; readonly seat: Seat; readonly diploma: number }
  | { readonly type: 'took'; readonly seat: Seat; readonly diploma: number }
  | { readonly type: 'declined'; readonly seat: Seat; readonly diploma: number }
  | { readonly type: 'scored'; readonly exam: number; readonly marks: readonly Mark[] }
  | { readonly type: 'skyTurned'; readonly time: Time }
  | { readonly type: 'ended'; readonly winners: readonly Seat[] };
