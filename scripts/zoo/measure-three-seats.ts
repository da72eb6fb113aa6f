// Prints what a learner wins against two masters after 120,000 games: tsx scripts/zoo/measure-three-seats.ts [SEED]

import { intervalOf } from '../../src/cli/arena/display.ts';
import { parseSeed } from '../../src/core/parse-record.ts';
import { seededRandom } from '../../src/core/random.ts';
import { networked } from '../../src/games/zoo/bots/players/networked.ts';
import weights from '../../src/games/zoo/bots/weights.json' with { type: 'json' };
import { percent } from './engine-game.ts';
import { shareAgainst } from './fast-game.ts';
import { finishAgainst, standardLearner } from './training/challengers.ts';
import { fromStored, Model } from './training/model.ts';

const [SEATS, LEARNED, MEASURED] = [3, 120_000, 6000];

const seed = parseSeed(process.argv[2] ?? 2029);
const model = new Model(fromStored(weights.crowd));
const master = networked(model.network);
const learner = finishAgainst(master, SEATS, standardLearner(model.weights, LEARNED), seededRandom(seed));
const share = shareAgainst(learner, master, SEATS, MEASURED, seededRandom(seed, MEASURED));
const interval = intervalOf(share, MEASURED).map((end) => percent(end, 1));
console.log(`The learner wins ${percent(share, 1)} of ${MEASURED} games (${interval.join(' to ')}).`);
