import type { Singulars } from '../core/parse-record.ts';
import type { GameId } from '../core/rules.ts';
import { abra } from './abra/manifest.ts';
import type { GameManifest } from './manifest.ts';
import { zoo } from './zoo/manifest.ts';

export const GAMES: Readonly<Record<GameId, GameManifest>> = { abra, zoo };

/** Those of every game, for reading a record whose game is not known yet. */
export const SINGULARS: Singulars = new Map(Object.values(GAMES).flatMap(({ singulars }) => Object.entries(singulars)));
