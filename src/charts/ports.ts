import type { AnyEngine, GameEvent, GameView } from '../core/rules.ts';
import type { Connection } from '../room/connection.ts';
import type { Pace } from './pace.ts';
import type { Shown } from './shown.ts';

/** One event to act out. */
export interface EventToShow<View extends GameView = GameView, Event extends GameEvent = GameEvent> {
  readonly event: Event;
  readonly after: Shown<View, Event>;
  /** Call at the moment that the event takes effect, so that the words and figures change with the picture. */
  land(): void;
}

export interface ScenePort<View extends GameView = GameView, Event extends GameEvent = GameEvent> {
  /** Puts everything in its place at once. Skipping, resizing and resuming all end here. */
  sync(shown: Shown<View, Event>): void;
  /** Settles when the animation ends, or on abort. */
  show(toShow: EventToShow<View, Event>, signal: AbortSignal): Promise<void>;
}

/** All that a game's chart can reach. */
export interface Ports {
  readonly connection: Connection;
  readonly rules: Pick<AnyEngine, 'legalMoves' | 'holdsSecret'>;
  readonly scene: ScenePort;
  readonly pace: Pace;
  /** A result has been read, so a reload need not bring it back. */
  onResultRead(): void;
}
