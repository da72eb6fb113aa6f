// Makes the master's weights: tsx scripts/zoo/train.ts [--seed N] [--out FILE]

import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { parseSeed } from '../../src/core/parse-record.ts';
import { seededRandom } from '../../src/core/random.ts';
import { fromStored, toStored } from './training/model.ts';
import { RECIPES, selfPlay } from './training/self-play.ts';
import start from './training/start/weights.json' with { type: 'json' };

const WEIGHTS_FILE = new URL('../../src/games/zoo/bots/weights.json', import.meta.url);

const { values } = parseArgs({ options: { seed: { type: 'string', default: '1' }, out: { type: 'string' } } });
const seed = parseSeed(values.seed);

const weights = { ...start };
for (const name of ['crowd', 'duel'] as const) {
  console.log(`Training the ${name} network for ${RECIPES[name].games.toLocaleString('en')} games`);
  weights[name] = toStored(selfPlay(fromStored(start[name]), RECIPES[name], seededRandom(seed)));
  writeFileSync(values.out ?? WEIGHTS_FILE, `${JSON.stringify(weights)}\n`);
  console.log(`Written after ${Math.round(process.cpuUsage().user / 6e7)} minutes of CPU`);
}
