import type { Bot } from '../../../core/rules.ts';
import type { AbraView } from '../engine/types.ts';
import { hard } from './hard.ts';

/** Plays as `hard` does until its value network is trained. */
export const master: Bot<AbraView> = hard;
