// Finds `hard`'s settings: each of the sampler's in turn is nudged both ways, and kept if it beats the old one.
import { seededRandom } from '../../src/core/random.ts';
import { type SamplerStyle, sampler } from '../../src/games/zoo/bots/players/sampler.ts';
import { shareAgainst } from './fast-game.ts';

const [GAMES, SWEEPS, CLEAR_WIN] = [1000, 3, 0.525];
const NUDGES = { curiosity: 0.075, suspicion: 0.05, thrift: 0.05, planting: 0.05, whim: 0.05, pressure: 0.05 };

const random = seededRandom(1);
let best: SamplerStyle = {
  guesses: 40,
  trust: 0.6,
  suspicion: -0.1,
  pressure: 0.02,
  planting: 0,
  thrift: 0,
  curiosity: 0.15,
  whim: 0.05,
};
for (let sweep = 0; sweep < SWEEPS; sweep++) {
  for (const [setting, nudge] of Object.entries(NUDGES) as [keyof typeof NUDGES, number][]) {
    const nudged = [nudge, -nudge].map((step) => ({ ...best, [setting]: Number((best[setting] + step).toFixed(3)) }));
    best = nudged.find((style) => shareAgainst(sampler(style), sampler(best), 2, GAMES, random) > CLEAR_WIN) ?? best;
  }
  console.log(JSON.stringify(best));
}
