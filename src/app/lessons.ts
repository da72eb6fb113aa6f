import { type Lesson, type LessonStep, stepsAfter } from '../core/lesson.ts';
import { PAGES } from '../games/pages.ts';
import type { Save } from '../storage/saves.ts';

/** The lesson that a match began as, if any. */
export function lessonOf(save: Save | null): Lesson | undefined {
  if (save?.origin !== 'lesson') return undefined;
  const { lesson, lessonForThree, earlierLessons } = PAGES[save.record.game];
  return [lesson, lessonForThree, ...earlierLessons].find(
    ({ deal }) => JSON.stringify(deal) === JSON.stringify(save.record.deal),
  );
}

/** What is left of a match's lesson after so many of its moves. */
export function stepsLeft(save: Save | null, moveCount?: number): readonly LessonStep[] {
  const lesson = lessonOf(save);
  return save && lesson ? stepsAfter(lesson, save.record.moves.slice(0, moveCount)) : [];
}
