import type { Level } from '../../../core/players.ts';
import type { Bot } from '../../../core/rules.ts';
import type { AbraView } from '../engine/types.ts';
import { easy } from './easy.ts';
import { hard } from './hard.ts';
import { master } from './master.ts';
import { medium } from './medium.ts';

// After a bot changes, `npx tsx scripts/puzzles/mine.ts abra` drops the puzzles that now fail, and mines others.

export const abraBots: Record<Level, Bot<AbraView>> = { easy, medium, hard, master };
