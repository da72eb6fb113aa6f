import type { GamePage } from '../pages.ts';
import { tables } from './journey/tables.ts';
import { zooLesson } from './lesson.ts';
import { zooAboutText } from './text/en/about.ts';

export const page: GamePage = {
  id: 'zoo',
  about: zooAboutText,
  lesson: zooLesson,
  journey: tables,
  progress: async () => (await import('./journey/progress.ts')).progress,
  journeyArt: async () => (await import('./journey/art.ts')).journeyArt,
  ui: async () => (await import('./ui.ts')).zooUi,
  advisor: async () => (await import('./advisor.ts')).zooAdvisor,
  puzzles: async () => (await import('./puzzles.json')).default,
  poster: async () => (await import('./art/poster.ts')).zooPoster,
  rules: async () => (await import('./rules.tsx')).ZooRules,
};
