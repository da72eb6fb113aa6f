import { itemAt } from '../../../src/core/lists.ts';
import { botOf } from '../../../src/games/zoo/bots/table/from-view.ts';
import { TENDENCY } from '../../../src/games/zoo/bots/table/tendencies.ts';
import { samplerWith } from '../rivals/plain.ts';

/** Trusts and calls by what reveals have shown of the last claimer. */
export default botOf((table, random) => {
  const tendencies = itemAt(table.tendencies, table.last?.seat ?? table.toAct);
  const suspicion = -0.15 - 0.5 * tendencies.aboveUsual(TENDENCY.trueFromHand);
  return samplerWith({ trust: tendencies.share(TENDENCY.backsClaim), suspicion })(table, random);
});
