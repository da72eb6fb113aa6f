import { zooAboutText, zooLessonText } from '../../../generated/text/page.ts';
import { withText } from '../../text/messages.ts';
import type { GamePage } from '../pages.ts';
import { sideTables, tables } from './journey/tables.ts';
import { earlierZooLesson, zooLesson, zooLessonForThree } from './lesson.ts';

export const page: GamePage = {
  id: 'zoo',
  about: zooAboutText,
  music: 'zoo',
  lesson: zooLesson,
  lessonForThree: zooLessonForThree,
  lessonText: zooLessonText,
  earlierLessons: [earlierZooLesson],
  journey: tables,
  sideTables,
  progress: async () => (await withText(import('./journey/progress.ts'))).progress,
  journeyArt: async () => (await import('./journey/art.ts')).journeyArt,
  ui: async () => (await import('./ui.ts')).zooUi,
  seatlessUi: async () => (await import('./seatless/ui.ts')).zooSeatlessUi,
  advisor: async () => (await withText(import('./advisor.ts'))).zooAdvisor,
  puzzles: async () => (await import('./puzzles.json')).default,
  poster: async () => (await import('./art/poster.ts')).zooPoster,
  rules: async () => (await import('./rules.tsx')).ZooRules,
};
