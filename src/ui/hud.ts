import type { GameEvent, GameView } from '../core/rules.ts';
import type { TableStatus } from '../flow/status.ts';
import type { TableLayout } from '../stage/layout.ts';
import type { Guest } from './guests.ts';

export interface HudProps<
  View extends GameView = GameView,
  Event extends GameEvent = GameEvent,
  Layout extends TableLayout = TableLayout,
> {
  readonly status: TableStatus<View, Event>;
  readonly layout: Layout;
  readonly guests: readonly Guest[];
  /** The log's latest line. */
  readonly news: string;
  play(...moves: string[]): void;
  /** Ends the wait at a result. */
  proceed(): void;
  hurry(): void;
}
