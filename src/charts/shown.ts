import { lastOf } from '../core/lists.ts';
import type { Beat, Match } from '../core/match.ts';
import type { GameEvent, GameView, Seat } from '../core/rules.ts';

/** All that the scene, the DOM and the log may read. It lags behind the match until each beat has been shown. */
export interface Shown<View extends GameView = GameView, Event extends GameEvent = GameEvent> {
  readonly view: View;
  /** The seat at the near edge of the table. */
  readonly desk: Seat;
  /** Every event shown so far. */
  readonly log: readonly Event[];
}

export function shownAfter(shown: Shown, beat: Beat<GameView, GameEvent>, viewer: Seat | null): Shown {
  return { view: beat.viewFor(viewer), desk: shown.desk, log: [...shown.log, beat.event] };
}

/** The table after a match's first `moveCount` moves, with nothing left to show. */
export function shownAt(match: Match, moveCount: number, viewer: Seat | null, desk: Seat): Shown {
  const beats = match.beats.slice(0, moveCount + 1).flat();
  return { view: lastOf(beats).viewFor(viewer), desk, log: beats.map(({ event }) => event) };
}
