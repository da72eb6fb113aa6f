import type { ComponentType } from 'preact';
import type { Poster } from '../art/poster.ts';
import type { GameId } from '../core/rules.ts';
import type { GameKit } from './kit.ts';

interface GameParts {
  kit(): Promise<GameKit>;
  poster(): Promise<Poster>;
  rules(): Promise<ComponentType>;
}

/** Each game's parts of the page, which load when they are first needed. */
export const GAME_PARTS: Readonly<Record<GameId, GameParts>> = {
  abra: {
    kit: async () => (await import('./abra/kit.ts')).abraKit,
    poster: async () => (await import('./abra/art/poster.ts')).abraPoster,
    rules: async () => (await import('./abra/rules.tsx')).AbraRules,
  },
  zoo: {
    kit: async () => (await import('./zoo/kit.ts')).zooKit,
    poster: async () => (await import('./zoo/art/poster.ts')).zooPoster,
    rules: async () => (await import('./zoo/rules.tsx')).ZooRules,
  },
};
