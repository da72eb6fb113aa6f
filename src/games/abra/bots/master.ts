import { itemAt } from '../../../core/lists.ts';
import type { Bot } from '../../../core/rules.ts';
import type { AbraView } from '../engine/types.ts';
import { networkFor } from './networks.ts';
import { weighMoves } from './search.ts';

/** Plays for the win alone: a short search on a value network that learned the game by playing itself. */
export const master: Bot<AbraView> = (view) => itemAt(weighMoves(view, networkFor(view.scores.length)), 0).move;
