import type { Coach } from '../core/coach.ts';
import type { Habits } from '../core/journey.ts';
import type { Options } from '../core/options.ts';
import type { Level } from '../core/players.ts';
import type { AnyEngine, GameEvent, GameView, Random, Seat } from '../core/rules.ts';

/** A game's bot, for a caller that has only matched it to its view by the game's id. */
type AnyBot = { play(view: GameView, random: Random): string }['play'];

/** What an online table needs to know of a game's claims, so that those out of turn can guess at them. */
export interface Claims {
  /** Who has made the claim that may now be called, if one may. */
  claimant(view: GameView): Seat | null;
  /** Whether this event makes a new claim, or finds a called one true or false. */
  outcomeOf(event: GameEvent): 'made' | boolean | null;
  /** Whether these events, from the start of a match, show that many moves, the last a call with its verdict. */
  hasShownVerdict(log: readonly GameEvent[], moveCount: number): boolean;
}

/** The part of a game that needs no page, and so also runs in workers and on the server. See `GamePage` for the rest. */
export interface GameManifest {
  readonly engine: AnyEngine;
  /** Negative if the first score is the better one. */
  compareScores(first: number, second: number): number;
  /** The plurals that a retyped record may have, each with the word that the engine takes. */
  readonly singulars: Readonly<Record<string, string>>;
  /** Each level loads alone, so that a table without `master` never fetches its weights. */
  readonly bots: Readonly<Record<Level, () => Promise<AnyBot>>>;
  /** How the journey's rivals differ from their levels. */
  habits(): Promise<Habits>;
  readonly claims?: Claims;
  coach(): Promise<Coach<GameView, unknown>>;
}

/** The part of a game that only the server needs. */
export interface GameHosting {
  /**
   * A record's `deal` that leaves nothing to its seed, which could be searched. Given the deal so far and the table
   * before a move, it returns that same deal, or a longer one if the game may soon need more shuffles.
   */
  shuffle(random: Random, options?: Options, dealt?: { readonly deal: unknown; readonly view: GameView }): unknown;
  /**
   * The longest that any page takes to show an event at normal speed, given a spectator's views around it. An online
   * table waits so long before a bot or a clock starts.
   */
  showMs(event: GameEvent, before: GameView, after: GameView): number;
}
