import type { GameId } from '../core/rules.ts';
import { abraHosting } from './abra/hosting.ts';
import { abra } from './abra/manifest.ts';
import type { GameHosting, GameManifest } from './manifest.ts';
import { zooHosting } from './zoo/hosting.ts';
import { zoo } from './zoo/manifest.ts';

export const GAMES: Readonly<Record<GameId, GameManifest>> = { abra, zoo };

export const HOSTING: Readonly<Record<GameId, GameHosting>> = { abra: abraHosting, zoo: zooHosting };
