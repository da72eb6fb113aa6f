import { rulesOf } from './core/rules.ts';
import { abraBots } from './games/abra/bots/index.ts';
import { abraEngine } from './games/abra/engine/index.ts';
import { zooBots } from './games/zoo/bots/index.ts';
import { zooEngine } from './games/zoo/engine/index.ts';

export type { Level } from './core/players.ts';
export type { Bot, Random, Rules, Seat } from './core/rules.ts';
export type { AbraOptions } from './games/abra/engine/options.ts';
export type { AbraState, AbraView } from './games/abra/engine/types.ts';
export type { ZooOptions } from './games/zoo/engine/options.ts';
export type { ZooState, ZooView } from './games/zoo/engine/types.ts';

/** The rules of each game: pure functions over plain JSON. */
export const games = { abra: rulesOf(abraEngine), zoo: rulesOf(zooEngine) } as const;

/** Each game's bots by level. A bot is a pure function of one seat's view and a random source. */
export const bots = { abra: abraBots, zoo: zooBots } as const;
