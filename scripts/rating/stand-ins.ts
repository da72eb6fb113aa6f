// Each level plays even matches as a newcomer would. Prints its rating at the end, and what it won of what was due.
// npx tsx scripts/rating/stand-ins.ts GAME RUNS [SEED]

import { evenRivals } from '../../src/core/even-rivals.ts';
import { sum } from '../../src/core/lists.ts';
import { parseGame } from '../../src/core/parse-record.ts';
import { LEVELS, type Level } from '../../src/core/players.ts';
import { hashSeed, seededRandom } from '../../src/core/random.ts';
import { firstRating, isUnsure, type RatingScale, ratingAfter } from '../../src/core/rating.ts';
import { GAMES } from '../../src/games/registry.ts';
import { percent } from '../../src/text/language.ts';
import { printRow } from '../print-row.ts';
import { shareOf, winnersOf } from './play.ts';

const MATCHES = 50;

const [name, runs, seed = 2028] = process.argv.slice(2);
const game = parseGame(name);
const { scale }: { scale: RatingScale } = await import(`../../src/games/${game}/rating-scale.ts`);

async function playRun(level: Level, run: number) {
  const random = seededRandom(Number(seed), LEVELS.indexOf(level), run);
  const matches = [];
  let rating = firstRating(scale);
  while (matches.length < MATCHES) {
    const rivals = evenRivals(scale, rating.value, GAMES[game].engine.maxPlayers, random);
    const seat = Math.floor(random() * (rivals.length + 1));
    const levels = [...rivals.slice(rivals.length - seat), level, ...rivals.slice(0, rivals.length - seat)];
    const share = shareOf(seat, await winnersOf(game, levels, hashSeed(random() * 2 ** 32)));
    matches.push({ share, due: 1 / levels.length, wasUnsure: isUnsure(rating) });
    rating = ratingAfter(scale, rating, { rivals, share });
  }
  return { rating: rating.value, matches };
}

const mean = (numbers: readonly number[]) => sum(numbers) / numbers.length;

printRow('stand-in', 'its level', `after ${MATCHES} matches`, 'range', 'unsure for', 'won (due)', 'once sure');
printRow('---', '---', '---', '---', '---', '---', '---');
for (const level of LEVELS) {
  const played = [];
  while (played.length < Number(runs)) played.push(await playRun(level, played.length));
  const ratings = played.map(({ rating }) => Math.round(rating));
  const all = played.flatMap(({ matches }) => matches);
  const sure = all.filter(({ wasUnsure }) => !wasUnsure);
  const wins = (some: typeof all) =>
    `${percent(mean(some.map(({ share }) => share)))} (${percent(mean(some.map(({ due }) => due)))})`;
  printRow(
    `\`${level}\``,
    scale.bots[level],
    Math.round(mean(ratings)),
    `${Math.min(...ratings)} to ${Math.max(...ratings)}`,
    Math.round((all.length - sure.length) / played.length),
    wins(all),
    wins(sure),
  );
}
