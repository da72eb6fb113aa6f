import type { Match } from '../core/match.ts';
import type { Level } from '../core/players.ts';
import type { MatchRecord } from '../core/record.ts';
import type { GameEvent, GameView } from '../core/rules.ts';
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

export interface BotQuestion {
  readonly level: Level;
  readonly view: GameView;
  /** Seeds the bot's random source, so that a reload cannot change its choice. */
  readonly seed: number;
}

/** All that a game's chart can reach. */
export interface Ports {
  readonly match: Match;
  readonly table: ScenePort;
  readonly pace: Pace;
  askBot(question: BotQuestion): Promise<string>;
  save(record: MatchRecord): void;
}
