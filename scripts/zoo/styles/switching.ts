import { itemAt } from '../../../src/core/lists.ts';
import { botOf } from '../../../src/games/zoo/bots/table/from-view.ts';
import { samplerWith } from '../rivals/plain.ts';
import { bluffing } from '../rivals/quirks.ts';

const MOODS = [
  samplerWith({ suspicion: -0.3, curiosity: -1, pressure: 0.3 }),
  bluffing(samplerWith({ suspicion: 0.05, curiosity: 0 }), 0.6),
];

/** Earns a name for honesty over four rounds, spends it over the next four, and so on. */
export default botOf((table, random) => itemAt(MOODS, Math.floor(table.roundsPlayed / 4) % 2)(table, random));
