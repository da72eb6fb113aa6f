import type { ComponentChildren } from 'preact';
import type { PictureName } from '../art/picture-names.ts';
import type { Shown } from '../charts/shown.ts';
import type { TableChart } from '../charts/status.ts';
import type { GameEvent, GameView, Seat } from '../core/rules.ts';
import type { Frame, TableLayout } from '../scene/layout.ts';
import type { SceneSetting } from '../scene/setting.ts';
import type { TableScene } from '../scene/table-scene.ts';
import type { Settings } from '../storage/settings.ts';
import type { HudProps } from '../ui/hud.ts';
import type { Profile } from '../ui/profiles.ts';
import type { Award } from './awards.ts';

/** What a game says of a finished match. It reads only what a spectator has seen. */
export interface MatchSummary<View extends GameView = GameView, Event extends GameEvent = GameEvent> {
  /** How it ended, in one short sentence. */
  explainEnd(shown: Shown<View, Event>, profiles: readonly Profile[]): string;
  /** The awards that these seats have earned among themselves, the most telling first. */
  awardsOf(view: View, seats: readonly Seat[]): Award[];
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
  /** With a view, the seats may lie elsewhere, as they do in a face-off. */
  layOut(frame: Frame, players: number, desk: Seat, view?: View): Layout;
  /** The words, figures and buttons that lie over the scene. */
  Hud(props: HudProps<View, Event, Layout>): ComponentChildren;
  /** A line for the log, or null for an event that needs none. */
  describe(event: Event, profiles: readonly Profile[]): string | null;
  /** The whole table in words, for a screen reader. */
  read(shown: Shown<View, Event>, profiles: readonly Profile[], settings: Settings): string[];
  /** Fetched with the results. */
  summary(): Promise<MatchSummary<View, Event>>;
  /** The event after which a result stays up to be read. A replay stops there too. */
  readonly resultEvent: Event['type'];
  scoreText(score: number): string;
  /** Sorts scores with the best first. */
  compareScores(first: number, second: number): number;
}
