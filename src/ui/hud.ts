import type { TableStatus } from '../charts/status.ts';
import type { GameEvent, GameView } from '../core/rules.ts';
import type { TableLayout } from '../scene/layout.ts';
import type { Press } from './control.tsx';
import type { Profile } from './profiles.ts';

/** A hint, or a step of a lesson: one sentence, and the turn that it points at. */
export interface Guidance {
  readonly line: string;
  readonly moves: readonly string[];
  /** A lesson offers no other turn. */
  readonly isLesson: boolean;
  /** The classes of what a lesson's sentence speaks of. */
  readonly about?: readonly string[];
}

export interface HudProps<
  View extends GameView = GameView,
  Event extends GameEvent = GameEvent,
  Layout extends TableLayout = TableLayout,
> {
  readonly status: TableStatus<View, Event>;
  readonly layout: Layout;
  readonly profiles: readonly Profile[];
  /** The log's latest line. */
  readonly news: string;
  readonly guidance: Guidance | null;
  /** A lesson is dictating the moves, so what it does not teach is held back. */
  readonly isScripted?: boolean;
  /** Turns have a clock, so nothing is explained unasked. */
  readonly isTimed?: boolean;
  /** Stands in for the table's own title. */
  readonly title?: string;
  play(...moves: string[]): void;
  /** Makes a move that may have been a slip, after a moment in which `undo` takes it back. */
  propose(move: string, press: Press): void;
  undo(): void;
  /** Ends the wait at a result. */
  proceed(): void;
  /** Missing where there is nothing to hurry, as in a replay. */
  hurry?(): void;
}
