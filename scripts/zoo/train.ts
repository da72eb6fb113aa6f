// Trains the master's network against itself, its older selves and made-up rivals.

import { parseArgs } from 'node:util';
import { range, repeat } from '../../src/core/lists.ts';
import { seededRandom } from '../../src/core/random.ts';
import { networked } from '../../src/games/zoo/bots/players/networked.ts';
import { sampler } from '../../src/games/zoo/bots/players/sampler.ts';
import { SOUND } from '../../src/games/zoo/bots/players/styles.ts';
import type { Policy } from '../../src/games/zoo/bots/table/simulation.ts';
import { anyOf } from '../any-of.ts';
import { shareAgainst } from './fast-game.ts';
import { Learner } from './training/learner.ts';
import { Model, randomWeights } from './training/model.ts';
import { sparringPartner } from './training/sparring.ts';
import { MASTER_WEIGHTS, readWeights, writeWeights } from './weights-file.ts';

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '100000' },
    seed: { type: 'string', default: '1' },
    rate: { type: 'string', default: '0.002' },
    mixing: { type: 'string', default: '0.05' },
    haste: { type: 'string', default: '0' },
    // How many of the tables have two, three, four, five and six seats.
    tables: { type: 'string', default: '15,2,6,1,1' },
    from: { type: 'string' },
    rival: { type: 'string', multiple: true, default: [] },
    out: { type: 'string', default: MASTER_WEIGHTS },
  },
});

const [SELF_PLAY, OLDER_SELVES] = [0.25, 0.15];
const SNAPSHOTS = 20;

const tableSizes = values.tables.split(',').flatMap((count, index) => repeat(index + 2, Number(count)));
const games = Number(values.games);
const random = seededRandom(Number(values.seed));
const learner = new Learner(values.from ? readWeights(values.from) : randomWeights(random));
const frozen = (weights: ArrayLike<number>) => networked(new Model(weights).network);
const elders = [frozen(learner.model.weights), ...values.rival.map((path) => frozen(readWeights(path)))];

function anyRival(): Policy {
  const kind = random();
  if (kind < SELF_PLAY) return learner.policy;
  return kind < SELF_PLAY + OLDER_SELVES ? anyOf(elders, random) : sparringPartner(random);
}

function anyTable(): Policy[] {
  const players = anyOf(tableSizes, random);
  const own = Math.floor(random() * players);
  const everyRival = random() < 0.3 ? anyRival() : null;
  return range(players).map((seat) => (seat === own ? learner.policy : (everyRival ?? anyRival())));
}

function report(played: number, latest: Policy): void {
  const shares = [2, 4].map((players) => {
    return shareAgainst(latest, sampler({ ...SOUND, guesses: 60 }), players, 300, seededRandom(played)).toFixed(3);
  });
  const seconds = Math.round(process.cpuUsage().user / 1e6);
  console.log(`${played} games, ${seconds} s of CPU: wins ${shares.join(' and ')} against one and three samplers`);
}

for (let played = 1; played <= games; played++) {
  const left = 1 - played / games;
  const [rate, mixing] = [Number(values.rate) * (0.03 + left), Number(values.mixing) * (1 + 2 * left ** 2)];
  learner.playGame(anyTable(), { rate, mixing, haste: Number(values.haste) }, random);
  if (played % Math.ceil(games / SNAPSHOTS) === 0 || played === games) {
    const latest = frozen(learner.model.weights);
    elders.push(latest);
    writeWeights(values.out, learner.model.weights);
    if (elders.length % 4 === 0 || played === games) report(played, latest);
  }
}
