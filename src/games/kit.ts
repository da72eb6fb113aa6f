import type { ComponentChildren } from 'preact';
import type { PictureName } from '../art/picture-names.ts';
import type { GameEvent, GameView } from '../core/rules.ts';
import type { Shown } from '../flow/shown.ts';
import type { TableChart } from '../flow/status.ts';
import type { Frame, TableLayout } from '../stage/layout.ts';
import type { SceneSetting, TableScene } from '../stage/table-scene.ts';
import type { Guest } from '../ui/guests.ts';
import type { HudProps } from '../ui/hud.ts';

/** All that the page needs of one game to seat people at it. */
export interface GameKit<
  View extends GameView = GameView,
  Event extends GameEvent = GameEvent,
  Layout extends TableLayout = TableLayout,
> {
  readonly chart: TableChart;
  readonly pictures: readonly PictureName[];
  createScene(setting: SceneSetting): TableScene;
  layOut(frame: Frame, shown: Shown<View, Event>): Layout;
  /** The words, figures and buttons that lie over the scene. */
  Hud(props: HudProps<View, Event, Layout>): ComponentChildren;
  /** A line for the log, or null for an event that needs none. */
  describe(event: Event, guests: readonly Guest[]): string | null;
  /** The whole table in words, for a screen reader. */
  read(shown: Shown<View, Event>, guests: readonly Guest[]): string[];
  scoreText(score: number): string;
  /** Sorts scores with the best first. */
  compareScores(first: number, second: number): number;
}
