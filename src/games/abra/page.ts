import { abraAboutText, abraLessonText } from '../../../generated/text/page.ts';
import { withText } from '../../text/messages.ts';
import type { GamePage } from '../pages.ts';
import { sideTables, tables } from './journey/tables.ts';
import { abraLesson, abraLessonForThree, earlierAbraLesson } from './lesson.ts';

export const page: GamePage = {
  id: 'abra',
  about: abraAboutText,
  music: 'day',
  lesson: abraLesson,
  lessonForThree: abraLessonForThree,
  lessonText: abraLessonText,
  earlierLessons: [earlierAbraLesson],
  journey: tables,
  sideTables,
  progress: async () => (await withText(import('./journey/progress.ts'))).progress,
  journeyArt: async () => (await import('./journey/art.ts')).journeyArt,
  ui: async () => (await import('./ui.ts')).abraUi,
  seatlessUi: async () => (await import('./seatless/ui.ts')).abraSeatlessUi,
  advisor: async () => (await withText(import('./advisor.ts'))).abraAdvisor,
  puzzles: async () => (await import('./puzzles.json')).default,
  poster: async () => (await import('./art/poster.ts')).abraPoster,
  rules: async () => (await import('./rules.tsx')).AbraRules,
};
