import type { PlayerKind } from '../../core/players.ts';
import type { MatchRecord } from '../../core/record.ts';
import type { GameId, Seat } from '../../core/rules.ts';
import type { CupPlan, CupPlayer, CupResult } from '../../protocol/cup.ts';
import type { Experience, SharedLesson } from '../../protocol/lesson.ts';
import type {
  Guess,
  HouseRulesByGame,
  Person,
  StandIn,
  TableKind,
  TableOptions,
  Unseating,
} from '../../protocol/table.ts';

// What a table's log holds. It outlives a release, so a change here needs a migration. Times are on the table's clock.

export interface StoredSeat extends Person {
  /** Counts up in order of arrival. */
  readonly id: number;
  readonly player: PlayerKind;
  /** The hash of the token that holds it. Null for a bot, and for a vacant seat. */
  readonly holder: string | null;
  /** The process that its person last connected to, or null while they are away. */
  readonly via: string | null;
  /** When `via` last changed. */
  readonly since: number;
  readonly standIn: StandIn | null;
  /** When its person last took it back from a bot. */
  readonly backAt: number;
  /** Without the match that the table is at. */
  readonly wins: number;
  /** The hash of the pass with which another browser may take it, and when that runs out. */
  readonly pass?: { readonly hash: string; readonly until: number } | undefined;
  /** In a public lobby after a match, until its person asks to play again. */
  readonly isUndecided?: boolean | undefined;
  readonly experience?: Experience | undefined;
  /** Why it has no cards in the cup's present match: its turn to sit out, or its person came late. */
  readonly waits?: 'turn' | 'late' | undefined;
  /** The number of the last match that was dealt without it. */
  readonly missedMatch?: number;
}

/** Someone who has had a seat. Their wins wait for them. */
export interface FormerSeat extends Pick<StoredSeat, 'id' | 'name' | 'face' | 'holder' | 'wins'> {
  readonly why: Unseating;
}

export interface StoredCup extends CupPlan {
  readonly results: readonly CupResult[];
  /** As they stood after the last of those. */
  readonly players: readonly CupPlayer[];
}

/** All there is to a table but its cards. */
export interface Setup {
  readonly kind: TableKind;
  readonly game: GameId;
  readonly isInLobby: boolean;
  readonly matchNumber: number;
  readonly seats: readonly StoredSeat[];
  /** The latest last. */
  readonly former?: readonly FormerSeat[];
  readonly isLocked?: boolean;
  /** The last match ended because a record holds no more moves. */
  readonly isCutShort?: boolean | undefined;
  readonly nextSeatId: number;
  readonly options: TableOptions;
  readonly houseRules?: HouseRulesByGame;
  readonly cup?: StoredCup | undefined;
  /** How many people watch through each process. */
  readonly watchers: Readonly<Record<string, number>>;
  /** The processes that a stage is connected to. */
  readonly stagesVia?: readonly string[];
  /** No stage has shown the last move or cue in good time, so nobody waits for one until it has. */
  readonly isStageLate?: boolean | undefined;
  readonly isPaused?: boolean | undefined;
  readonly lesson?: SharedLesson | undefined;
  /** When someone last sat down, or the lobby opened. */
  readonly gatheredAt: number;
  /** When play last resumed after a pause, or after everyone was cut off. No clock or grace runs from before it. */
  readonly resumedAt: number;
}

export interface MatchStart {
  readonly record: MatchRecord;
  /** By seat. The lobby after the match changes its own seats, not these. */
  readonly holders: readonly (string | null)[];
}

interface Stamped {
  readonly at: number;
  /** The request that made it, unless the server did. */
  readonly id?: string | undefined;
}

export interface SetupEntry extends Stamped {
  readonly setup: Setup;
  readonly start?: MatchStart | undefined;
}

/** Without an `id` the moves are a bot's, and so in a person's seat a stand-in's. */
export interface MovesEntry extends Stamped {
  readonly seat: Seat;
  readonly moves: readonly string[];
  /** The record's deal from here on, when it has had to grow. */
  readonly deal?: unknown;
}

export interface GuessEntry extends Stamped {
  readonly guess: Guess;
}

/** How many of the match's moves a stage has shown. */
export interface ShownEntry extends Stamped {
  readonly shown: number;
}

/** A stage has put up what the cue names. */
export interface CueEntry extends Stamped {
  readonly cue: string;
}

export type Entry = SetupEntry | MovesEntry | GuessEntry | ShownEntry | CueEntry;
