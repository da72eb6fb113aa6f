// Prints the master's share of wins against all that it is measured by: tsx scripts/zoo/measure.ts [PART…] [--seed N]

import { readdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { intervalOf } from '../../src/cli/arena/display.ts';
import { isOneOf, lastOf, range, sum } from '../../src/core/lists.ts';
import { hashSeed, seededRandom } from '../../src/core/random.ts';
import type { Bot } from '../../src/core/rules.ts';
import { hard } from '../../src/games/zoo/bots/hard.ts';
import { networked } from '../../src/games/zoo/bots/players/networked.ts';
import { botOf } from '../../src/games/zoo/bots/table/from-view.ts';
import type { Policy } from '../../src/games/zoo/bots/table/simulation.ts';
import weights from '../../src/games/zoo/bots/weights.json' with { type: 'json' };
import type { ZooView } from '../../src/games/zoo/engine/types.ts';
import { percent, printRow, shareOf, statesOf } from './engine-game.ts';
import { seatedAt, shareAgainst } from './fast-game.ts';
import { TRAINED_KINDS, UNSEEN_KINDS } from './rules-of-thumb/kinds.ts';
import handy from './styles/handy.ts';
import { finishAgainst, freshSearch, standardLearner } from './training/challengers.ts';
import { fromStored, Model } from './training/model.ts';

const STYLES = new URL('./styles/', import.meta.url);
const GENERATIONS = 16;

const { values, positionals } = parseArgs({
  options: { seed: { type: 'string', default: '2029' } },
  allowPositionals: true,
});
if (!/^\d+$/.test(values.seed)) throw new Error('--seed takes a whole number.');
const seed = Number(values.seed);

// The shipped weights on the trainer's kernels, which give the same chances many times faster.
const [duel, crowd] = [new Model(fromStored(weights.duel)), new Model(fromStored(weights.crowd))];
const master = networked((table) => (table.players === 2 ? duel : crowd).network(table));

function printShare(name: string, games: number, share: number): void {
  const interval = intervalOf(share, games).map((end) => percent(end, 1));
  printRow(name, games.toLocaleString('en'), percent(share, 1), interval.join(' to '));
}

/** The master takes one seat, and the rival all the others. */
function printBot(name: string, rival: Bot<ZooView>, players: number, games: number): void {
  const shares = range(games).map((game) => {
    const seat = game % players;
    return shareOf(lastOf(statesOf(seatedAt(seat, botOf(master), rival, players), hashSeed(seed, game))), seat);
  });
  printShare(name, games, sum(shares) / games);
}

/** The challenger takes one seat, and the share is that of each master in the others. These deals are new to it. */
function printChallenger(name: string, challenger: Policy, players: number, games: number): void {
  const share = shareAgainst(challenger, master, players, games, seededRandom(seed, games));
  printShare(name, games, (1 - share) / (players - 1));
}

function bestRule(kind: keyof typeof KINDS, players: number): Policy {
  const random = seededRandom(seed, players);
  return finishAgainst(master, players, freshSearch(KINDS[kind], GENERATIONS, random), random);
}

const KINDS = { ...TRAINED_KINDS, ...UNSEEN_KINDS };

const PARTS = {
  rules() {
    for (const kind of Object.keys(KINDS) as (keyof typeof KINDS)[]) {
      printChallenger(`the best \`${kind}\` rule${kind in UNSEEN_KINDS ? ', unseen' : ''}`, bestRule(kind, 2), 2, 2000);
    }
  },
  learners() {
    for (const games of [30_000, 120_000]) {
      const learner = finishAgainst(master, 2, standardLearner(duel.weights, games), seededRandom(seed));
      printChallenger(`a learner with ${games.toLocaleString('en')} games`, learner, 2, 4000);
    }
  },
  async styles() {
    printBot('`hard`', hard, 2, 1000);
    for (const file of readdirSync(STYLES).sort()) {
      const { default: style } = await import(new URL(file, STYLES).href);
      printBot(`\`${file.replace('.ts', '')}\``, style, 2, file === 'searching.ts' ? 200 : 400);
    }
  },
  crowds() {
    printBot('three `hard`', hard, 4, 1200);
    printBot('three `handy`', handy, 4, 2000);
    for (const players of [3, 4, 5, 6]) {
      printChallenger(`the best \`two-faced\` rule, ${players} seats`, bestRule('two-faced', players), players, 1200);
    }
  },
};

const names = Object.keys(PARTS) as (keyof typeof PARTS)[];
const unknown = positionals.find((name) => !isOneOf(names, name));
if (unknown) throw new Error(`There is no part "${unknown}". The parts are ${names.join(', ')}.`);

printRow('against', 'games', "`master`'s share of wins", '95% interval');
printRow('---', '---', '---', '---');
for (const name of names) if (positionals.length === 0 || positionals.includes(name)) await PARTS[name]();
