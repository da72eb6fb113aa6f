import type { Invitations } from '../browser/invitations.ts';
import type { GameId, Seat } from '../core/rules.ts';

export interface Result {
  readonly game: GameId;
  readonly scores: readonly number[];
  readonly winners: readonly Seat[];
}

/**
 * Whoever shows the game: a page that embeds it, or a portal. No call throws, and every promise resolves.
 * To add a portal, write an adapter to this, choose it in connect.ts, and list its pictures in scripts/portal/portals.ts.
 */
export interface Host {
  /** Takes the place of the browser's languages. */
  readonly locale?: string;
  readonly invitations: Invitations;
  /** The game can be used. Called once, before the rest. */
  ready(): void;
  /** Called only when it changes. */
  setPlaying(isPlaying: boolean): void;
  /** `isTriumph`: a person has beaten one of the two strongest levels. */
  finished?(result: Result, isTriumph: boolean): void;
  /** Runs between the results and a rematch. */
  intermission?(): Promise<void>;
}

/** What a host can do to the game. */
export interface Controls {
  /** Stops the match and shuts out all input. */
  hold(reason: 'host' | 'ad', isHeld: boolean): void;
  /** Outranks the player's own switch, and leaves it as it is. */
  silence(reason: 'mute' | 'pause' | 'ad', isSilent: boolean): void;
}
