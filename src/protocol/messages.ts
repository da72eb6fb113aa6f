import type { Options } from '../core/options.ts';
import type { Level, PlayerKind, SeatEntry } from '../core/players.ts';
import type { MatchRecord } from '../core/record.ts';
import type { GameEvent, GameId, Seat } from '../core/rules.ts';
import type { Snapshot, Viewer } from '../room/connection.ts';
import type { CupPlan } from './cup.ts';
import type { ViewPatch } from './diff.ts';
import type { LessonCommand } from './lesson.ts';
import type { LimitReached, RefusalCode } from './refusals.ts';
import type { Person, Reaction, Role, TableOptions, TableState } from './table.ts';

// The socket's messages. They are private to one release of the client and the server.

/** Raise it whenever a message, a view or an event changes shape: a page from before is then told to reload. */
export const PROTOCOL = 5;

export const MAX_REQUEST_BYTES = 4096;
export const MAX_MOVES_AT_ONCE = 4;

/** What changes a table between moves. */
export type Command =
  | LessonCommand
  | ({ readonly type: 'sit' | 'rename' } & Person)
  | { readonly type: 'leave' | 'stepOut' | 'back' | 'start' | 'acceptBots' | 'endMatch' }
  | { readonly type: 'offerSeat' | 'takeSeat'; readonly pass: string }
  | { readonly type: 'lock'; readonly isLocked: boolean }
  | { readonly type: 'pause'; readonly isPaused: boolean }
  | { readonly type: 'addBot'; readonly level: Level }
  | { readonly type: 'moveSeat'; readonly seatId: number; readonly to: number }
  | { readonly type: 'removeSeat' | 'letIn' | 'giveToBot'; readonly seatId: number }
  | { readonly type: 'setOptions'; readonly options: TableOptions }
  | { readonly type: 'setHouseRules'; readonly game: GameId; readonly options: Options }
  | { readonly type: 'planCup'; readonly plan: CupPlan | null }
  | { readonly type: 'chooseGame' | 'rematch'; readonly game: GameId };

export interface MoveRequest {
  readonly type: 'move';
  readonly match: number;
  readonly moveCount: number;
  readonly moves: readonly string[];
}

/** At the claim that stood after so many moves. */
export interface GuessRequest {
  readonly type: 'guess';
  readonly match: number;
  readonly moveCount: number;
  readonly isTrue: boolean;
}

/** The stage has shown so many moves to their end. */
export interface ShownRequest {
  readonly type: 'shown';
  readonly match: number;
  readonly moveCount: number;
}

/** The stage has put up what the cue names. */
export interface CueRequest {
  readonly type: 'shownCue';
  readonly cue: string;
}

/** What makes or finds a table. The answer has its code. */
export type TableRequest =
  | {
      readonly type: 'create';
      readonly game: GameId;
      readonly seats: readonly PlayerKind[];
      readonly options?: Options;
    }
  | ({ readonly type: 'host'; readonly game: GameId } & Person)
  | { readonly type: 'stage'; readonly game: GameId }
  | { readonly type: 'find'; readonly game: GameId; readonly face?: string | undefined };

export type RequestBody =
  | TableRequest
  | { readonly type: 'open'; readonly code: string; readonly role?: Role | undefined }
  | { readonly type: 'setRole'; readonly role: Exclude<Role, 'stage'> }
  | { readonly type: 'sync' }
  | { readonly type: 'react'; readonly reaction: Reaction }
  | MoveRequest
  | GuessRequest
  | ShownRequest
  | CueRequest
  | Command;

/** The id is stored with what a request changes, so a request that is sent again changes nothing more. */
export type Request = RequestBody & { readonly id: string };

export interface Answer {
  readonly refusal?: RefusalCode;
  readonly detail?: string;
  readonly limit?: LimitReached;
  readonly code?: string;
  /** The database did not answer, so the outcome is not known yet. */
  readonly retry?: true;
}

export interface Handshake {
  readonly protocol: number;
  readonly token: string;
}

/** Times go as milliseconds from now, since two devices' clocks differ. */
export interface TableMessage extends Omit<TableState, 'turnStartsAt' | 'clock' | 'startsAt' | 'offersBotsAt'> {
  readonly clockIn: number | null;
  readonly startsIn: number | null;
  readonly offersBotsIn: number | null;
}

export interface MatchMessage {
  readonly number: number;
  readonly game: GameId;
  readonly seats: readonly SeatEntry[];
  readonly viewer: Viewer;
  readonly snapshot: Snapshot;
  readonly record: MatchRecord | null;
}

export interface MovesMessage {
  readonly from: number;
  readonly to: number;
  /** Each event, and how it changed the receiver's view. */
  readonly beats: readonly (readonly [GameEvent, ViewPatch])[];
  readonly clockIn?: number | undefined;
  readonly record?: MatchRecord | undefined;
}

export interface ReactionMessage {
  /** An index of `everyoneAt`. */
  readonly seat: Seat;
  readonly reaction: Reaction;
}

/** All that a hand is told of a move while the stage shows it: whose it is, and its first event's type and stand-ins. */
export interface OnStage {
  readonly seat: Seat;
  readonly eventType: string;
  readonly standIns?: readonly Seat[];
}

export interface ServerMessages {
  /** The match comes with the table whenever it, or the seat that sees it, is new to this socket. */
  table(table: TableMessage, match: MatchMessage | null): void;
  moves(moves: MovesMessage): void;
  /** Null once the hand has been sent all that there is. */
  onStage(move: OnStage | null): void;
  reaction(reaction: ReactionMessage): void;
  /** This process has let go of the table. */
  dropped(cause: RefusalCode): void;
}

export interface ClientMessages {
  request(request: Request, acknowledge: (answer: Answer) => void): void;
}
