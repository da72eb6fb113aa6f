// Prints how often what the coach gives a chance comes about, over seeded games of every table size.

import { itemAt, range, repeat, sum } from '../../src/core/lists.ts';
import { seededRandom } from '../../src/core/random.ts';
import { zooBots } from '../../src/games/zoo/bots/index.ts';
import { zooCoach } from '../../src/games/zoo/coach/index.ts';
import { finalTally } from '../../src/games/zoo/engine/counting.ts';
import { anyOf } from '../any-of.ts';
import { percent, printRow, rules, shareOf, statesOf } from './engine-game.ts';

const [GAMES, FIRST_SEED] = [1000, 800_000];
const TABLE_SIZES = [2, 2, 3, 2, 4, 2, 5, 6];
const { easy, medium, hard, master } = zooBots;
const LEVELS = [easy, medium, hard, master];

/** For each tenth, what came of the chances nearest to it. */
const newBins = () => range(11).map((): number[] => []);
const [amongEquals, amongMixed, claims] = [newBins(), newBins(), newBins()];
const note = (bins: number[][], chance: number, outcome: number) => itemAt(bins, Math.round(chance * 10)).push(outcome);

const random = seededRandom(FIRST_SEED);
const anyLevel = () => anyOf(LEVELS, random);
for (const game of range(GAMES)) {
  const players = itemAt(TABLE_SIZES, game % TABLE_SIZES.length);
  const isMixed = random() < 0.5;
  const states = statesOf(isMixed ? range(players).map(anyLevel) : repeat(anyLevel(), players), FIRST_SEED + game);
  const end = itemAt(states, states.length - 1);
  for (const state of states.slice(0, -1)) {
    zooCoach.winChances(rules.view(state, null), random).forEach((chance, seat) => {
      note(isMixed ? amongMixed : amongEquals, chance, shareOf(end, seat));
    });
  }

  const state = anyOf(states, random);
  const last = state.bids.at(-1);
  if (!last || state.phase !== 'raising') continue;
  const { facts } = zooCoach.judge(rules.view(state, state.toAct), ['call'], random).made;
  const cards = state.pile.map(({ card }) => card);
  const chance = 'lastTrue' in facts ? (facts.lastTrue ?? 0) : 0;
  note(claims, chance, Number(finalTally(cards, last.animal).count >= last.count));
}

printRow('given about', 'won, one level at the table', 'won, mixed levels', 'last claim true');
for (const tenth of range(11)) {
  const cells = [amongEquals, amongMixed, claims].map((bins) => {
    const outcomes = itemAt(bins, tenth);
    if (outcomes.length === 0) return 'none';
    return `${percent(sum(outcomes) / outcomes.length)} of ${outcomes.length.toLocaleString('en')}`;
  });
  printRow(percent(tenth / 10), ...cells);
}
