import type { GameEvent, GameView, Seat } from '../core/rules.ts';

/** The chart's active named states, by their group: `{ sky: 'night', phase: 'peeking' }`. */
export type StateNames = Readonly<Record<string, string | undefined>>;

/** All that the scene, the DOM and the log may read. It lags behind the match until each beat has been shown. */
export interface Shown<View extends GameView = GameView, Event extends GameEvent = GameEvent> {
  readonly view: View;
  /** The seat at the near edge of the table. A device that plays no seat follows whoever acts, or last did. */
  readonly desk: Seat;
  /** Every event shown so far. */
  readonly log: readonly Event[];
  /** Each game's `chart-state.ts` reads these. */
  readonly states: StateNames;
}
