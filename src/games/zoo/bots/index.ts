import type { Level } from '../../../core/players.ts';
import type { Bot } from '../../../core/rules.ts';
import type { ZooView } from '../engine/types.ts';
import { easy } from './easy.ts';
import { hard } from './hard.ts';
import { master } from './master.ts';
import { medium } from './medium.ts';

export const zooBots: Readonly<Record<Level, Bot<ZooView>>> = { easy, medium, hard, master };
