import type { GameManifest } from '../manifest.ts';
import { abraEngine } from './engine/index.ts';

export const abra: GameManifest = {
  engine: abraEngine,
  compareScores: (first, second) => second - first,
  singulars: { rabbits: 'rabbit' },
  bots: {
    easy: async () => (await import('./bots/easy.ts')).easy,
    medium: async () => (await import('./bots/medium.ts')).medium,
    hard: async () => (await import('./bots/hard.ts')).hard,
    master: async () => (await import('./bots/master.ts')).master,
  },
  habits: async () => (await import('./journey/habits.ts')).abraHabits,
  coach: async () => (await import('./coach/index.ts')).abraCoach,
};
