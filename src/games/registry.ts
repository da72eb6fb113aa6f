import type { GameId } from '../core/rules.ts';
import { abra } from './abra/manifest.ts';
import type { GameManifest } from './manifest.ts';
import { zoo } from './zoo/manifest.ts';

export const GAMES: Readonly<Record<GameId, GameManifest>> = { abra, zoo };
