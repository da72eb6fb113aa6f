import type { Options } from '../core/options.ts';
import type { Level, PlayerKind } from '../core/players.ts';
import type { GameId, Seat } from '../core/rules.ts';
import type { CupState } from './cup.ts';
import type { Experience, SharedLesson } from './lesson.ts';

/**
 * - `friends`: a host arranges the seats and starts.
 * - `public`: strangers from "Find a table", under names that the game gives. It has no host, and starts by itself.
 * - `fixed`: made by `createTable`. Its seats are laid out beforehand, and it starts when they are taken.
 */
export type TableKind = 'friends' | 'public' | 'fixed';

/**
 * How a device shows the table.
 * - `table`: the whole of it, at its own pace.
 * - `stage`: a big screen for a room. It takes no seat, and says how far it has shown the match.
 * - `hand`: a phone in that room. It is sent a move only once the stage has shown it, so it can give nothing away.
 */
export const ROLES = ['table', 'hand', 'stage'] as const;
export type Role = (typeof ROLES)[number];

export type Phase = 'lobby' | 'playing' | 'over';

/** Why a bot plays for a person. `away` and `left` end when they connect again, and all when they say that they are back. */
export type StandIn = 'away' | 'time' | 'left';

export const STAND_IN_LEVEL: Level = 'medium';

/** Once a person has had the turn for this long, their seat may be handed to a bot. */
export const IDLE_MS = 30_000;

/** Why a device no longer has the seat that it had. Someone who was removed cannot sit down until the host allows it. */
export type Unseating = 'left' | 'removed' | 'moved';

export interface TableOptions {
  /** Null for no clock. */
  readonly turnSeconds: number | null;
  readonly hints: boolean;
}

/** Each game's own, since a table may play both. Only what differs from the standard rules is listed. */
export type HouseRulesByGame = Readonly<Partial<Record<GameId, Options>>>;

export const MIN_TURN_SECONDS = 5;
export const MAX_TURN_SECONDS = 600;

export const REACTIONS = ['liar', 'dare', 'laugh', 'think', 'wow', 'clap', 'oops', 'thanks'] as const;
export type Reaction = (typeof REACTIONS)[number];

export interface Person {
  readonly name: string;
  readonly face?: string | undefined;
}

export interface TableSeat extends Person {
  /** Stays with its holder when the seating changes. */
  readonly id: number;
  readonly player: PlayerKind;
  /** A seat of a `fixed` table that still waits for its person. Its name is empty. */
  readonly isVacant: boolean;
  readonly isAway: boolean;
  readonly standIn: StandIn | null;
  /** A stranger who has not yet agreed to another match. */
  readonly isUndecided: boolean;
  /** Only at a table of friends, and once the person's browser has said. */
  readonly experience: Experience | null;
  /** Matches won or shared at this table, except those that a stand-in mostly played. */
  readonly wins: number;
}

/** Has a place at a cup, and no cards in its present match. */
export interface WaitingSeat extends TableSeat {
  /** They came after the deal. Otherwise it is their turn to sit out. */
  readonly isLate: boolean;
}

/** The turn clock of whoever is to act. It starts once the last moves have had time to be shown. */
export interface TurnClock {
  readonly startsAt: number;
  readonly endsAt: number;
}

export interface Guess {
  readonly seat: Seat;
  readonly isTrue: boolean;
}

/** What those out of turn make of the standing claim. It changes no rule or score. A seat is an index of `everyoneAt`. */
export interface Guesses {
  /** Who has guessed, and never what. */
  readonly guessed: readonly Seat[];
  readonly own: boolean | null;
  /** Of the last call, which took the match to `moveCount`. A table that is still showing that call must keep it back. */
  readonly verdict: { readonly moveCount: number; readonly isTrue: boolean; readonly guesses: readonly Guess[] } | null;
  /** By seat, how many called claims it has read right in this match, that one included. It may end before a waiting seat. */
  readonly right: readonly number[];
}

/** A table as one device sees it. Times are on that device's own `Date.now()`. */
export interface TableState {
  readonly code: string;
  readonly kind: TableKind;
  readonly game: GameId;
  readonly phase: Phase;
  /** In playing order. Outside the lobby, an index is a seat of the match. */
  readonly seats: readonly TableSeat[];
  /** Empty in the lobby. `me`, `host` and `deputy` may be among them. */
  readonly waiting: readonly WaitingSeat[];
  readonly cup: CupState | null;
  /** The id of this device's seat, or null while it only watches. */
  readonly me: number | null;
  /** The id of the host's seat. */
  readonly host: number | null;
  /** The id of the seat that may act for a host who is out of time, until they are back. */
  readonly deputy: number | null;
  readonly unseated: Unseating | null;
  /** Who this device's person was here, if they have left. */
  readonly formerly: Person | null;
  /** Those whom the host has removed, by the ids of the seats that they had. */
  readonly keptOut: readonly { readonly id: number; readonly name: string }[];
  /** Only those who have had a seat here may sit down. */
  readonly isLocked: boolean;
  readonly watchers: number;
  /** A stage is connected, and is keeping up. */
  readonly hasStage: boolean;
  /** What a stage is still to put up. While the table has one, hands keep it back. */
  readonly awaitedCue: string | null;
  /** By the host. No move is taken, and no clock or bot runs. */
  readonly isPaused: boolean;
  readonly lesson: SharedLesson | null;
  /** Null in a game without claims, and before the first match. */
  readonly guesses: Guesses | null;
  readonly options: TableOptions;
  readonly houseRules: HouseRulesByGame;
  /** How many matches have begun here. */
  readonly matchNumber: number;
  /** The last match was ended before it was over. */
  readonly isCalledOff: boolean;
  /** That was because a record holds no more moves, and not by the host. */
  readonly isCutShort: boolean;
  /** The server has failed to get the move of the bot that is to act, and is trying again. */
  readonly isBotStuck: boolean;
  /** When the turn of the person who is to act began, with or without a clock. */
  readonly turnStartsAt: number | null;
  readonly clock: TurnClock | null;
  /** In a public lobby with company: when the match begins. */
  readonly startsAt: number | null;
  /** In a public lobby without company: from when to offer bots. */
  readonly offersBotsAt: number | null;
}

/** All who have a place at the table, whether or not they were dealt in. */
export const everyoneAt = ({ seats, waiting }: TableState): TableSeat[] => [...seats, ...waiting];
