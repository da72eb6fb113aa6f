// Prints what knowing each rival's habit is worth: a stand-in plays that rival alone, without and then with one rule more.
// npx tsx scripts/journey/use-habits.ts GAME GAMES [RIVAL…]

import { isRival, levelOf } from '../../src/core/characters.ts';
import { type Habit, hasWon, withHabit } from '../../src/core/journey.ts';
import { range, sum } from '../../src/core/lists.ts';
import { parseGame } from '../../src/core/parse-record.ts';
import { hashSeed } from '../../src/core/random.ts';
import { GAMES } from '../../src/games/registry.ts';
import { percent } from '../../src/text/language.ts';
import { BOT_NAMES } from '../../src/text/names.ts';
import { printRow } from '../print-row.ts';
import { playFromSeatZero } from './play.ts';
import type { Uses } from './uses.ts';

const SEED = 2027;
const [name, count, ...asked] = process.argv.slice(2);
const [game, games] = [parseGame(name), Number(count)];
const { engine, bots, habits } = GAMES[game];
const { uses }: { uses: Uses } = await import(`../${game}/habit-uses.ts`);

const mean = (values: readonly number[]) => sum(values) / values.length;

/** In percentage points, with its 95% interval. Both lists are from the same deals. */
function gain(before: readonly number[], after: readonly number[]): string {
  const changes = after.map((won, index) => 100 * (won - (before[index] ?? 0)));
  const change = mean(changes);
  const error = Math.sqrt(mean(changes.map((one) => (one - change) ** 2)) / games);
  return `${change < 0 ? '−' : '+'}${Math.abs(change).toFixed(1)} ± ${(1.96 * error).toFixed(1)}`;
}

printRow('rival', 'stand-in', 'its wins', 'gain from the advice', 'the same against a rival with no habit');
printRow('---', '---', '---', '---', '---');
const plainWins = new Map<string, number[]>();
for (const rival of (asked.length > 0 ? asked : Object.keys(uses.rules)).filter(isRival)) {
  const levels = uses.levels[levelOf(rival)];
  const [standIn, bot] = [await bots[levels.standIn](), await bots[levels.rival]()];
  const [rule, habit] = [uses.rules[rival], (await habits())[rival]];
  function wins(own?: Habit, rivals?: Habit): number[] {
    const players = [withHabit(engine, standIn, own), withHabit(engine, bot, rivals)];
    return range(games).map((index) => Number(hasWon(playFromSeatZero(game, players, hashSeed(SEED, index)))));
  }
  const [unaware, plain] = [wins(undefined, habit), plainWins.get(levels.rival) ?? wins()];
  plainWins.set(levels.rival, plain);
  const gains = [gain(unaware, wins(rule, habit)), gain(plain, wins(rule))];
  printRow(BOT_NAMES[rival], `\`${levels.standIn}\``, percent(mean(unaware)), ...gains);
}
