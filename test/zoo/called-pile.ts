import { stacked } from '../../src/core/lesson.ts';
import { repeat } from '../../src/core/lists.ts';
import { BOX } from '../../src/games/zoo/engine/cards.ts';
import { CLAIM_MOVES } from '../../src/games/zoo/engine/claims.ts';
import { recordOf } from '../browser/helpers/records.ts';

export const HAND = ['mouse2', 'fox1', 'elephant3', 'wild2', 'unify-species'];

/** A record in which seat 0 holds `HAND`, and is to act on this pile and this claim. */
export function pileRecord(players, pile, claim, rest = {}) {
  const others = ['mouse1', 'rabbit1', 'lion1', 'elephant1', 'mouse3'].flatMap((card) => repeat(card, 5));
  const deal = stacked(BOX, [...HAND, ...others.slice(0, 5 * (players.length - 1)), ...pile]);
  const turns = Math.ceil(pile.length / players.length) * players.length;
  const highest = CLAIM_MOVES.indexOf(`claim ${claim}`);
  const moves = Array.from({ length: turns }, (_, turn) => [
    ...(turn < pile.length ? ['draw'] : []),
    CLAIM_MOVES[Math.round((highest * turn) / (turns - 1))],
  ]).flat();
  return recordOf('zoo', players, { deal, moves, ...rest });
}
