// Trains one of `master`'s networks from nothing and writes it into weights.json: tsx scripts/abra/train.ts duel|crowd

import { readFileSync, writeFileSync } from 'node:fs';
import { itemAt, range } from '../../src/core/lists.ts';
import { seededRandom } from '../../src/core/random.ts';
import { packNetwork } from '../../src/games/abra/bots/packing.ts';
import { anyOf } from '../any-of.ts';
import { newLearner } from './learner.ts';
import { type Example, selfPlay } from './self-play.ts';

const WEIGHTS_FILE = new URL('../../src/games/abra/bots/weights.json', import.meta.url);

const COURSES = {
  duel: { seed: 1, tables: [2], steps: 30_000 },
  crowd: { seed: 2, tables: [3, 4, 3, 4, 5], steps: 48_000 },
};

const BATCH = 256;
/** An example costs far more to make than to learn, so each is learned about three times. */
const NEW_EXAMPLES_PER_STEP = 88;
const REMEMBERED_EXAMPLES = 100_000;
const PEAK_RATE = 0.004;
const WARM_UP_STEPS = 100;
const STEPS_PER_REPORT = 2000;

const name = process.argv[2];
if (name !== 'duel' && name !== 'crowd') throw new Error('Name a network: duel or crowd.');
const { seed, tables, steps } = COURSES[name];

const random = seededRandom(seed);
const { network, learn } = newLearner(Math.max(...tables), random);
const examples: Example[] = [];
let examplesMade = 0;
let games = 0;
let squaredError = 0;

for (let step = 1; step <= steps; step++) {
  while (examplesMade < BATCH + step * NEW_EXAMPLES_PER_STEP) {
    const players = itemAt(tables, games++ % tables.length);
    for (const example of selfPlay(network, players, random)) examples[examplesMade++ % REMEMBERED_EXAMPLES] = example;
  }
  const batch = range(BATCH).map(() => anyOf(examples, random));
  squaredError += learn(batch, PEAK_RATE * Math.min(1, step / WARM_UP_STEPS) * (1 - step / steps));
  if (step % STEPS_PER_REPORT === 0) {
    console.log(
      `step ${step} of ${steps}: ${games} games, error ${Math.sqrt(squaredError / STEPS_PER_REPORT).toFixed(4)}`,
    );
    squaredError = 0;
  }
}

const weights = { ...JSON.parse(readFileSync(WEIGHTS_FILE, 'utf8')), [name]: packNetwork(network) };
writeFileSync(WEIGHTS_FILE, `${JSON.stringify(weights, null, 2)}\n`);
