import { type Lesson, type LessonStep, stepsAfter } from '../core/lesson.ts';
import type { GameId } from '../core/rules.ts';
import { PAGES } from '../games/pages.ts';
import { type Save, unfinishedSaves } from '../storage/saves.ts';
import type { GameStorage } from '../storage/storage.ts';

/** The lesson that a match began as, if any. */
export function lessonOf(save: Save | null): Lesson | undefined {
  if (save?.origin !== 'lesson') return undefined;
  const { lesson, earlierLessons } = PAGES[save.record.game];
  return [lesson, ...earlierLessons].find(({ deal }) => JSON.stringify(deal) === JSON.stringify(save.record.deal));
}

/** What is left of a match's lesson after so many of its moves. */
export function stepsLeft(save: Save | null, moveCount?: number): readonly LessonStep[] {
  const lesson = lessonOf(save);
  return save && lesson ? stepsAfter(lesson, save.record.moves.slice(0, moveCount)) : [];
}

/** A first lesson that was left before the learner's first move of their own. */
export const interruptedLesson = (storage: GameStorage, game: GameId) =>
  unfinishedSaves(storage).find((save) => save.record.game === game && save.journeyTable && stepsLeft(save).length > 0);
