import type { AnyEngine, GameId } from '../core/rules.ts';
import { abraEngine } from './abra/engine/index.ts';
import { zooEngine } from './zoo/engine/index.ts';

export const ENGINES: Readonly<Record<GameId, AnyEngine>> = { abra: abraEngine, zoo: zooEngine };
