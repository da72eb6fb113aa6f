import type { GameManifest } from '../manifest.ts';
import { abraEngine } from './engine/index.ts';
import { shuffleAhead } from './engine/shuffle.ts';
import type { AbraEvent, AbraView } from './engine/types.ts';

export const abra: GameManifest = {
  engine: abraEngine,
  bots: {
    easy: async () => (await import('./bots/easy.ts')).easy,
    medium: async () => (await import('./bots/medium.ts')).medium,
    hard: async () => (await import('./bots/hard.ts')).hard,
    master: async () => (await import('./bots/master.ts')).master,
  },
  habits: async () => (await import('./journey/habits.ts')).abraHabits,
  coach: async () => (await import('./coach/index.ts')).abraCoach,
  shuffle: shuffleAhead,
  seatFields: ['knownTops', 'peek', 'looks'] satisfies (keyof AbraView)[],
  showMs: {
    dealt: 700,
    turnBegan: 100,
    peeked: 800,
    drew: 1900,
    featherTaken: 600,
    failed: 1600,
    offered: 200,
    took: 900,
    declined: 400,
    scored: 5500,
    skyTurned: 2200,
    ended: 0,
  } satisfies Record<AbraEvent['type'], number>,
};
