import type { Coach } from '../core/coach.ts';
import type { Level } from '../core/players.ts';
import type { GameId, GameView, Random } from '../core/rules.ts';

/** A game's bot, for a caller that has only matched it to its view by the game's id. */
type AnyBot = { play(view: GameView, random: Random): string }['play'];

/** Each level loads alone, so that a table without `master` never fetches its weights. */
export const BOTS: Readonly<Record<GameId, Readonly<Record<Level, () => Promise<AnyBot>>>>> = {
  abra: {
    easy: async () => (await import('./abra/bots/easy.ts')).easy,
    medium: async () => (await import('./abra/bots/medium.ts')).medium,
    hard: async () => (await import('./abra/bots/hard.ts')).hard,
    master: async () => (await import('./abra/bots/master.ts')).master,
  },
  zoo: {
    easy: async () => (await import('./zoo/bots/easy.ts')).easy,
    medium: async () => (await import('./zoo/bots/medium.ts')).medium,
    hard: async () => (await import('./zoo/bots/hard.ts')).hard,
    master: async () => (await import('./zoo/bots/master.ts')).master,
  },
};

export const COACHES: Readonly<Record<GameId, () => Promise<Coach<GameView, unknown>>>> = {
  abra: async () => (await import('./abra/coach/index.ts')).abraCoach,
  zoo: async () => (await import('./zoo/coach/index.ts')).zooCoach,
};
