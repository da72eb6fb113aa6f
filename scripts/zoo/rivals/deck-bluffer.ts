import { DRAW } from '../../../src/games/zoo/bots/table/actions.ts';
import { hiddenCards, namesUnbacked, ownCount, policyOf } from '../rules-of-thumb/parts.ts';

/** A rule of thumb that draws level with a network that has only met samplers, because that one believes jumps. */
export const deckBluffer = policyOf({
  adds: () => DRAW,
  names: namesUnbacked,
  counts: (table) => 1 + 1.5 * (table.pileSize - hiddenCards(table)),
  calls: (table, { count, animal }) => count - ownCount(table, animal) > 2.5 + 0.75 * hiddenCards(table),
});
