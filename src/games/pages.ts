import type { ComponentType } from 'preact';
import type { CastPoster } from '../art/cast-poster.ts';
import type { Theme } from '../audio/sounds.ts';
import type { JourneyTable, SideTable } from '../core/journey.ts';
import type { Lesson, LessonText } from '../core/lesson.ts';
import type { MinedPuzzle } from '../core/puzzles.ts';
import type { GameId } from '../core/rules.ts';
import type { RulesProps } from '../ui/rules-page.tsx';
import type { Advisor } from './advisor.ts';
import type { GameUi } from './game-ui.ts';
import type { GameProgress, JourneyArt } from './progress.ts';

/** What the menu says of a game. */
interface AboutText {
  readonly title: string;
  readonly pitch: string;
  readonly credit: string;
}

/** The part of a game's manifest that only the page needs. What returns a promise is fetched when first needed. */
export interface GamePage {
  readonly id: GameId;
  about(): AboutText;
  /** What a big screen plays between matches. */
  readonly music: Theme;
  readonly lesson: Lesson;
  /** The same lesson for an address without `seats`, which promises one person and two bots. */
  readonly lessonForThree: Lesson;
  lessonText(): LessonText;
  /** Those that are no longer begun. A save of one is led to its end, and a review does not judge its moves. */
  readonly earlierLessons: readonly Lesson[];
  readonly journey: readonly JourneyTable[];
  readonly sideTables: readonly SideTable[];
  progress(): Promise<GameProgress>;
  journeyArt(): Promise<JourneyArt>;
  ui(): Promise<GameUi>;
  /** The table for a device that plays no seat: a stage, a watcher or a show of bots. */
  seatlessUi(): Promise<GameUi>;
  advisor(): Promise<Advisor>;
  puzzles(): Promise<readonly MinedPuzzle[]>;
  poster(): Promise<CastPoster>;
  rules(): Promise<ComponentType<RulesProps>>;
}

const pages = Object.values(import.meta.glob<GamePage>('./*/page.ts', { eager: true, import: 'page' }));

export const PAGES = Object.fromEntries(pages.map((page) => [page.id, page])) as Readonly<Record<GameId, GamePage>>;
