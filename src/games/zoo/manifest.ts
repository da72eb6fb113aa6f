import type { GameManifest } from '../manifest.ts';
import { zooClaims } from './claims.ts';
import { zooEngine } from './engine/index.ts';

export const zoo: GameManifest = {
  engine: zooEngine,
  compareScores: (first, second) => first - second,
  singulars: { mice: 'mouse', mouses: 'mouse', rabbits: 'rabbit', foxes: 'fox', lions: 'lion', elephants: 'elephant' },
  bots: {
    easy: async () => (await import('./bots/easy.ts')).easy,
    medium: async () => (await import('./bots/medium.ts')).medium,
    hard: async () => (await import('./bots/hard.ts')).hard,
    master: async () => (await import('./bots/master.ts')).master,
  },
  habits: async () => (await import('./journey/habits.ts')).zooHabits,
  claims: zooClaims,
  coach: async () => (await import('./coach/index.ts')).zooCoach,
};
