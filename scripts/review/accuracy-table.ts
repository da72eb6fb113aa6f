// Prints the review's accuracy for each level of play: tsx scripts/review/accuracy-table.ts GAME [MATCHES IN A CELL]

import { accuracyFrom } from '../../src/core/accuracy.ts';
import { type JudgeQuestion, judgeMatch } from '../../src/core/judge-match.ts';
import { isOneOf, range, repeat, sum } from '../../src/core/lists.ts';
import { openMatch } from '../../src/core/match.ts';
import { LEVELS } from '../../src/core/players.ts';
import { hashSeed, seededRandom } from '../../src/core/random.ts';
import { type Bot, GAME_IDS, type GameId, type GameView } from '../../src/core/rules.ts';
import { GAMES } from '../../src/games/registry.ts';
import { printRow } from '../print-row.ts';
import { playMatch, randomPlayer } from './play-match.ts';

/** The scale was tuned on other seeds. */
const SEED = 2028;
const TABLE_SIZES = [2, 3, 5];

/** One player's accuracy in each of some matches against `medium`, seats rotated. Every player gets the same deals. */
async function accuracies(game: GameId, player: Bot<GameView>, seats: number, matches: number): Promise<number[]> {
  const { engine, bots } = GAMES[game];
  const [coach, rival] = await Promise.all([GAMES[game].coach(), bots.medium()]);
  const rivals = repeat({ level: 'medium' as const }, seats);
  const judge = async ({ view, moves, seed }: JudgeQuestion) => coach.judge(view, moves, seededRandom(seed), rivals);
  const found: number[] = [];
  for (const index of range(matches)) {
    const [seat, seed] = [index % seats, hashSeed(SEED, seats, index)];
    const players = range(seats).map((each) => (each === seat ? player : rival));
    const match = openMatch(engine, playMatch(game, players, seed, seededRandom(seed)));
    const accuracy = accuracyFrom((await judgeMatch({ match, seat, judge })).map(({ cost }) => cost));
    if (accuracy !== null) found.push(accuracy);
  }
  return found;
}

const [game, matchesText = '12'] = process.argv.slice(2);
const matches = Number(matchesText);
if (!isOneOf(GAME_IDS, game) || !(matches > 0)) throw new Error('Usage: accuracy-table.ts GAME [MATCHES IN A CELL]');

const players = [randomPlayer(game), ...(await Promise.all(LEVELS.map((level) => GAMES[game].bots[level]())))];
printRow('seats', 'random', ...LEVELS.map((level) => `\`${level}\``));
printRow(...range(players.length + 1).map(() => '---'));
for (const seats of TABLE_SIZES) {
  const cells: string[] = [];
  for (const player of players) {
    const found = await accuracies(game, player, seats, matches);
    cells.push(`${Math.round(sum(found) / found.length)} (${Math.min(...found)} to ${Math.max(...found)})`);
  }
  printRow(seats, ...cells);
}
