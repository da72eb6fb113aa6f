import type { GamePage } from '../pages.ts';
import { tables } from './journey/tables.ts';
import { abraLesson } from './lesson.ts';
import { abraAboutText } from './text/en/about.ts';

export const page: GamePage = {
  id: 'abra',
  about: abraAboutText,
  lesson: abraLesson,
  journey: tables,
  progress: async () => (await import('./journey/progress.ts')).progress,
  journeyArt: async () => (await import('./journey/art.ts')).journeyArt,
  ui: async () => (await import('./ui.ts')).abraUi,
  advisor: async () => (await import('./advisor.ts')).abraAdvisor,
  puzzles: async () => (await import('./puzzles.json')).default,
  poster: async () => (await import('./art/poster.ts')).abraPoster,
  rules: async () => (await import('./rules.tsx')).AbraRules,
};
