// Makes the master's weights, or their changes for house rules: tsx scripts/zoo/train.ts [--house] [--seed N] [--out FILE]
// Both shipped files come from the default seed. training/self-play.ts has the recipe.
//
// It starts from release 596d085's weights in training/start/, as 250,000 games from random ones lost to some rules of
// thumb. A new input in network/features.ts needs a row of zeros there.
// To mend a weakness, write it as a kind in TRAINED_KINDS, and train again.
// Afterwards, follow the steps in src/games/zoo/bots/index.ts.

import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { parseSeed } from '../../src/core/parse-record.ts';
import { seededRandom } from '../../src/core/random.ts';
import houseChanges from '../../src/games/zoo/bots/house-changes.json' with { type: 'json' };
import shipped from '../../src/games/zoo/bots/weights.json' with { type: 'json' };
import { changesFrom, fromStored, toStored } from './training/model.ts';
import { HOUSE_RECIPES, RECIPES, selfPlay } from './training/self-play.ts';
import released from './training/start/weights.json' with { type: 'json' };

const { values } = parseArgs({
  options: { house: { type: 'boolean' }, seed: { type: 'string', default: '1' }, out: { type: 'string' } },
});
const seed = parseSeed(values.seed);
const { start, recipes, file, stored } = values.house
  ? { start: shipped, recipes: HOUSE_RECIPES, file: 'house-changes.json', stored: { ...houseChanges } }
  : { start: released, recipes: RECIPES, file: 'weights.json', stored: { ...released } };

for (const name of ['crowd', 'duel'] as const) {
  console.log(`Training the ${name} network for ${recipes[name].games.toLocaleString('en')} games`);
  const weights = selfPlay(fromStored(start[name]), recipes[name], seededRandom(seed));
  stored[name] = values.house ? changesFrom(start[name], weights) : toStored(weights);
  writeFileSync(
    values.out ?? new URL(`../../src/games/zoo/bots/${file}`, import.meta.url),
    `${JSON.stringify(stored)}\n`,
  );
  console.log(`Written after ${Math.round(process.cpuUsage().user / 6e7)} minutes of CPU`);
}
