import type { ComponentChildren } from 'preact';
import type { PictureName } from '../art/picture-names.ts';
import type { Shown } from '../charts/shown.ts';
import type { TableChart } from '../charts/status.ts';
import type { Appraisal } from '../core/coach.ts';
import type { GameEvent, GameView, Seat } from '../core/rules.ts';
import type { Frame, TableLayout } from '../scene/layout.ts';
import type { SceneSetting, TableScene } from '../scene/table-scene.ts';
import type { HudProps } from '../ui/hud.ts';
import type { Profile } from '../ui/profiles.ts';

export type Fortune = 'lucky' | 'unlucky';

/** Puts a game's coach into words. */
export interface Advisor<View extends GameView = GameView, Event extends GameEvent = GameEvent, Facts = unknown> {
  /** The turn as an instruction, without a capital or a full stop: "take the 7". */
  nameTurn(appraisal: Appraisal<Facts>): string;
  /** What there is to say for it, with its figure. A mistake gets the figure, and no excuse. */
  reasonFor(appraisal: Appraisal<Facts>, isMistake?: boolean): string;
  /** Whether a move is only the first half of a choice, with nothing learnt in between. */
  isHalfTurn(move: string): boolean;
  /** Whether what followed a seat's turn went against the odds. `outcome` has its events, then the next turn's. */
  fortuneOf(facts: Facts, seat: Seat, outcome: readonly (readonly Event[])[]): Fortune | null;
  /** What else a review says of a finished match. */
  Ledger?(props: { view: View; profiles: readonly Profile[] }): ComponentChildren;
}

/** All that the page needs of one game to seat people at it. */
export interface GameUi<
  View extends GameView = GameView,
  Event extends GameEvent = GameEvent,
  Layout extends TableLayout = TableLayout,
> {
  readonly chart: TableChart;
  readonly pictures: readonly PictureName[];
  createScene(setting: SceneSetting): TableScene;
  layOut(frame: Frame, players: number, desk: Seat): Layout;
  /** The words, figures and buttons that lie over the scene. */
  Hud(props: HudProps<View, Event, Layout>): ComponentChildren;
  /** A line for the log, or null for an event that needs none. */
  describe(event: Event, profiles: readonly Profile[]): string | null;
  /** The whole table in words, for a screen reader. */
  read(shown: Shown<View, Event>, profiles: readonly Profile[]): string[];
  /** Why a finished match ended, and what decided it. */
  explainEnd(view: View, profiles: readonly Profile[]): string;
  readonly advisor: Advisor<View, Event>;
  /** The event after which a result stays up to be read. A replay stops there too. */
  readonly resultEvent: Event['type'];
  scoreText(score: number): string;
  /** Sorts scores with the best first. */
  compareScores(first: number, second: number): number;
}
