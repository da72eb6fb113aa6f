import type { GameView, Seat } from '../../../core/rules.ts';
import type { FunctionCard, ZooCard } from './cards.ts';
import type { Claim } from './claims.ts';
import type { Tally } from './counting.ts';
import type { ZooOptions } from './options.ts';

/** `claiming`: a card is down and its claim is owed. `showdown` and `refilling` are only passed through. */
export type Phase = 'opening' | 'raising' | 'claiming' | 'showdown' | 'refilling' | 'over';

export type Source = 'hand' | 'deck';

export interface PileCard<Card = ZooCard> {
  readonly seat: Seat;
  readonly from: Source;
  readonly card: Card;
}

export interface Bid extends Claim {
  readonly seat: Seat;
  /** Where the card played with this claim came from; null for a claim without one. */
  readonly from: Source | null;
}

export interface PastRound {
  readonly bids: readonly Bid[];
  readonly pile: readonly PileCard[];
  readonly caller: Seat;
  readonly count: number;
  readonly loser: Seat;
}

/** A call as far as it has been counted. */
export interface Showdown {
  readonly caller: Seat;
  /** Of the cards turned so far, which are the first of the pile. */
  readonly tally: Tally | null;
  /** The function card or ban that has just been turned. */
  readonly deciding: FunctionCard | 'ban' | null;
  readonly loser: Seat | null;
}

/** All that lies in the open. */
export interface OpenTable {
  readonly options: ZooOptions;
  readonly phase: Phase;
  readonly toAct: Seat | null;
  /** Counts from 1. */
  readonly round: number;
  /** Who holds the start-player card. */
  readonly opener: Seat;
  /** Penalty cards, by seat. */
  readonly scores: readonly number[];
  readonly winners: readonly Seat[];
  readonly bids: readonly Bid[];
  readonly history: readonly PastRound[];
  readonly showdown: Showdown | null;
}

export interface ZooState extends OpenTable {
  /** Top first. */
  readonly deck: readonly ZooCard[];
  readonly hands: readonly (readonly ZooCard[])[];
  /** In the order played. */
  readonly pile: readonly PileCard[];
}

export interface ZooView extends GameView, OpenTable {
  readonly game: 'zoo';
  readonly options: ZooOptions;
  readonly phase: Phase;
  readonly hand: readonly ZooCard[];
  readonly handSizes: readonly number[];
  readonly deckSize: number;
  /** In the order played. `card` is null unless this seat played it, it lies face up, or a call has turned it. */
  readonly pile: readonly PileCard<ZooCard | null>[];
  /** Only in a replay with all cards open. */
  readonly laidOpen?: Pick<ZooState, 'deck' | 'hands'>;
}

export type Ending = 'penalties' | 'deck';

/** Events are open to all: a secret reaches its seat through the view alone. */
export type ZooEvent =
  | { readonly type: 'dealt'; readonly round: number; readonly opener: Seat; readonly drawn: readonly number[] }
  /** It names the card only if that lies face up. */
  | { readonly type: 'cardAdded'; readonly seat: Seat; readonly from: Source; readonly openCard?: ZooCard }
  | { readonly type: 'claimed'; readonly bid: Bid }
  | { readonly type: 'called'; readonly caller: Seat; readonly bid: Bid }
  | { readonly type: 'counted'; readonly bid: Bid; readonly count: number }
  | {
      readonly type: 'unified';
      readonly bid: Bid;
      readonly card: FunctionCard;
      /** The bans turned so far cancel it. */
      readonly isBanned: boolean;
      readonly was: number;
      readonly count: number;
    }
  | {
      readonly type: 'banned';
      readonly bid: Bid;
      readonly bans: number;
      readonly effect: 'cancelled' | 'paired' | 'idle';
      readonly was: number;
      readonly count: number;
    }
  | {
      readonly type: 'judged';
      readonly bid: Bid;
      readonly count: number;
      readonly loser: Seat;
      readonly taken: number;
      /** The loser’s penalty cards, these included. */
      readonly total: number;
    }
  | { readonly type: 'collected'; readonly loser: Seat; readonly taken: number }
  | { readonly type: 'ended'; readonly winners: readonly Seat[]; readonly ending: Ending };

/** A step of a call that turns a function card or a ban. */
export type Twist = Extract<ZooEvent, { type: 'unified' | 'banned' }>;

export type Verdict = Extract<ZooEvent, { type: 'judged' }>;
