import type { Bot } from '../../src/core/rules.ts';
import { legalMoves } from '../../src/games/abra/engine/moves.ts';
import type { AbraView } from '../../src/games/abra/engine/types.ts';
import { anyOf } from '../any-of.ts';

/** Draws at random, and takes the first diploma. `easy` is meant to be its match. */
const novice: Bot<AbraView> = (view, random) => {
  if (view.phase === 'validating') return 'take';
  const draws = legalMoves(view).filter((move) => move.startsWith('draw'));
  return anyOf(draws, random);
};

export default novice;
