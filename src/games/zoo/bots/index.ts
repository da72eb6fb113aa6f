import type { Level } from '../../../core/players.ts';
import type { Bot } from '../../../core/rules.ts';
import type { ZooView } from '../engine/types.ts';
import { easy } from './easy.ts';
import { hard } from './hard.ts';
import { master } from './master.ts';
import { medium } from './medium.ts';

// After a bot changes, bring the coach and the puzzles up to date:
//   npx tsx scripts/zoo/fit-tells.ts master   (the levels that changed, or none for all)
//   npx tsx scripts/puzzles/mine.ts zoo       (drops the puzzles that now fail, and mines others)

export const zooBots: Readonly<Record<Level, Bot<ZooView>>> = { easy, medium, hard, master };
