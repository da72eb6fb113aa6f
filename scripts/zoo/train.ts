// Makes the master's weights: tsx scripts/zoo/train.ts [--seed N] [--out FILE]

import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { seededRandom } from '../../src/core/random.ts';
import { league, type Stage } from './training/league.ts';
import { fromStored, toStored } from './training/model.ts';
import { CROWD_STAGES, DUEL_STAGES } from './training/stages.ts';
import start from './training/start/weights.json' with { type: 'json' };

const WEIGHTS_FILE = new URL('../../src/games/zoo/bots/weights.json', import.meta.url);

const { values } = parseArgs({ options: { seed: { type: 'string', default: '1' }, out: { type: 'string' } } });
if (!/^\d+$/.test(values.seed)) throw new Error('--seed takes a whole number.');

function train(name: string, stages: readonly Stage[]): number[] {
  return stages.reduce((stored, stage, index) => {
    console.log(`${name}, stage ${index + 1} of ${stages.length}: ${stage.games.toLocaleString('en')} games`);
    return toStored(league(fromStored(stored), stage, seededRandom(Number(values.seed) + index)));
  }, start);
}

const weights = { duel: train('duel', DUEL_STAGES), crowd: train('crowd', CROWD_STAGES) };
writeFileSync(values.out ?? WEIGHTS_FILE, `${JSON.stringify(weights)}\n`);
