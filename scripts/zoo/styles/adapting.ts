import { itemAt } from '../../../src/core/lists.ts';
import { botOf } from '../../../src/games/zoo/bots/table/from-view.ts';
import { HABIT } from '../../../src/games/zoo/bots/table/habits.ts';
import { samplerWith } from '../rivals/plain.ts';

/** Trusts and calls by what reveals have shown of the last claimer. */
export default botOf((table, random) => {
  const habits = itemAt(table.habits, table.last?.seat ?? table.toAct);
  const suspicion = -0.15 - 0.5 * habits.aboveUsual(HABIT.trueFromHand);
  return samplerWith({ trust: habits.share(HABIT.backsClaim), suspicion })(table, random);
});
