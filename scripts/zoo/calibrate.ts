// Prints how often what the coach gives a chance comes about, over seeded games of every table size.
// npx tsx scripts/zoo/calibrate.ts claims|wins [GAMES] [FIRST SEED] [house]
import { RIVALS } from '../../src/core/characters.ts';
import type { KnownRival } from '../../src/core/coach.ts';
import { itemAt, lastOf, range, repeat, sum } from '../../src/core/lists.ts';
import { LEVELS, type Level } from '../../src/core/players.ts';
import { seededRandom } from '../../src/core/random.ts';
import { CALL, claimAction } from '../../src/games/zoo/bots/table/actions.ts';
import { simulationOf } from '../../src/games/zoo/bots/table/from-view.ts';
import { zooCoach } from '../../src/games/zoo/coach/index.ts';
import { chanceOfHolding, likelyPiles } from '../../src/games/zoo/coach/piles.ts';
import { ANIMALS } from '../../src/games/zoo/engine/cards.ts';
import { lowestCount } from '../../src/games/zoo/engine/claims.ts';
import type { ZooOptions } from '../../src/games/zoo/engine/options.ts';
import { zooHabits } from '../../src/games/zoo/journey/habits.ts';
import { anyOf } from '../any-of.ts';
import { anyHouseRules } from './any-house-rules.ts';
import { percent, printRow, rules, shareOf, statesOf } from './engine-game.ts';
import { botFor, isTrueIn, TABLE_SIZES } from './known-bots.ts';

const [part, games = '1000', firstSeed = '900000', house] = process.argv.slice(2);
/** Claims of one round are much alike, so only this share of them is asked about. */
const ASKED = 0.25;
const random = seededRandom(Number(firstSeed));

/** For each column and each tenth, what came of the chances nearest to it. */
const columns = new Map<string, number[][]>();
function note(column: string, chance: number, outcome: number): void {
  const tenths = columns.get(column) ?? range(11).map((): number[] => []);
  columns.set(column, tenths);
  itemAt(tenths, Math.round(chance * 10)).push(outcome);
}

const anyLevel = () => anyOf(LEVELS, random);
function withAnyHabit(level: Level): KnownRival {
  const rivals = RIVALS[level].filter((rival) => rival in zooHabits);
  return { level, habit: anyOf(rivals, random) };
}

/** In one game of six the rivals have habits, and in another the coach takes them for people. */
function noteClaims(seats: readonly Level[], seed: number, options?: ZooOptions): void {
  const kind = (['named habit', 'level not told'] as const)[Math.floor(6 * random())];
  const rivals = seats.map((level) => (kind === 'named habit' ? withAnyHabit(level) : { level }));
  for (const state of statesOf(rivals.map(botFor), seed, options)) {
    if (state.phase !== 'raising' || random() >= ASKED) continue;
    const [view, last] = [rules.view(state, state.toAct), lastOf(state.bids)];
    const [table, piles] = [simulationOf(view), likelyPiles(view, kind === 'level not told' ? [] : rivals, random)];
    note(kind ?? `\`${seats[last.seat]}\``, 1 - chanceOfHolding(table, piles, [CALL]), Number(isTrueIn(state, last)));
    const animal = anyOf(ANIMALS, random);
    const count = lowestCount(last, animal);
    const raise = claimAction(count, ANIMALS.indexOf(animal));
    note('your own raise', chanceOfHolding(table, piles, [raise]), Number(isTrueIn(state, { count, animal })));
  }
}

function noteWins(seats: readonly Level[], seed: number, options?: ZooOptions): void {
  const states = statesOf(
    seats.map((level) => botFor({ level })),
    seed,
    options,
  );
  const column = new Set(seats).size > 1 ? 'mixed levels' : 'one level';
  for (const state of states.slice(0, -1)) {
    const chances = zooCoach.winChances(rules.view(state, null), random);
    for (const [seat, chance] of chances.entries()) note(column, chance, shareOf(lastOf(states), seat));
  }
}

if (part !== 'claims' && part !== 'wins')
  throw new Error('Usage: calibrate.ts claims|wins [GAMES] [FIRST SEED] [house]');
for (const game of range(Number(games))) {
  const players = itemAt(TABLE_SIZES, game % TABLE_SIZES.length);
  const seats = random() < 0.5 ? range(players).map(anyLevel) : repeat(anyLevel(), players);
  (part === 'claims' ? noteClaims : noteWins)(
    seats,
    Number(firstSeed) + game,
    house ? anyHouseRules(random) : undefined,
  );
}

const names = [...columns.keys()].sort();
printRow('given about', ...names);
for (const tenth of range(11)) {
  const cells = names.map((name) => {
    const outcomes = columns.get(name)?.[tenth] ?? [];
    if (outcomes.length === 0) return 'none';
    return `${percent(sum(outcomes) / outcomes.length)} of ${outcomes.length.toLocaleString('en')}`;
  });
  printRow(percent(tenth / 10), ...cells);
}
