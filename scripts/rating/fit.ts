// Plays bots of mixed levels against each other, and prints the rating scale that best foretells who won.
// npx tsx scripts/rating/fit.ts GAME MATCHES [--seed 2027] [--keep-bots]

import { parseArgs } from 'node:util';
import { itemAt, replaceAt, sum } from '../../src/core/lists.ts';
import { parseGame } from '../../src/core/parse-record.ts';
import { LEVELS } from '../../src/core/players.ts';
import { hashSeed } from '../../src/core/random.ts';
import { expectedShares, FIRST_VALUE, type RatingScale } from '../../src/core/rating.ts';
import { percent } from '../../src/text/language.ts';
import { printRow } from '../print-row.ts';
import { type PlayedTable, playMixedTable, shareOf } from './play.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: 'string', default: '2027' }, 'keep-bots': { type: 'boolean' } },
});
const [game, matches, seed] = [parseGame(positionals[0]), Number(positionals[1]), Number(values.seed)];
const { scale: current }: { scale: RatingScale } = await import(`../../src/games/${game}/rating-scale.ts`);
const tables: PlayedTable[] = [];
while (tables.length < matches) tables.push(await playMixedTable(game, hashSeed(seed, tables.length)));

/**
 * Each number counts hundredths, or tens of points, so that one step suits them all. The gaps between levels are as a
 * table of four feels them, which keeps them from pulling against `crowding`.
 */
function scaleFrom([medium = 0, hard = 0, master = 0, crowding = 0, next = 0, previous = 0]: number[]): RatingScale {
  const rated = (gap: number) => Math.round(FIRST_VALUE + 10 * gap * 2 ** (crowding / 100));
  const bots = {
    easy: rated(0),
    medium: rated(medium),
    hard: rated(medium + hard),
    master: rated(medium + hard + master),
  };
  return {
    ...current,
    bots: values['keep-bots'] ? current.bots : bots,
    crowding: crowding / 100,
    fromNext: next / 100,
    fromPrevious: previous / 100,
  };
}

/** Every seat of every match, with what the scale expects of it and what it won. */
const seatsUnder = (scale: RatingScale) =>
  tables.flatMap(({ levels, winners }) =>
    expectedShares(
      scale,
      levels.map((level) => scale.bots[level]),
    ).map((expected, seat) => ({
      level: itemAt(levels, seat),
      size: levels.length,
      expected,
      won: shareOf(seat, winners),
    })),
  );

const likelihoodOf = (numbers: number[]) =>
  sum(seatsUnder(scaleFrom(numbers)).map(({ expected, won }) => won * Math.log(expected)));

/** Changes one number at a time, in ever smaller steps, for as long as that helps. */
function climb(numbers: number[], step: number): number[] {
  if (step < 0.25) return numbers;
  const likelihood = likelihoodOf(numbers);
  const better = numbers
    .flatMap((number, index) => [step, -step].map((change) => replaceAt(numbers, index, number + change)))
    .find((tried) => likelihoodOf(tried) > likelihood);
  return better ? climb(better, step) : climb(numbers, step / 2);
}

const scale = scaleFrom(climb([16, 16, 16, 0, 0, 0], 16));
console.log(scale);

const seats = seatsUnder(scale);
printRow('seats', ...LEVELS.map((level) => `\`${level}\` won (expected)`));
printRow('---', ...LEVELS.map(() => '---'));
for (const size of [...new Set(seats.map((seat) => seat.size))].sort()) {
  const cells = LEVELS.map((level) => {
    const own = seats.filter((seat) => seat.size === size && seat.level === level);
    const mean = (field: 'won' | 'expected') => percent(sum(own.map((seat) => seat[field])) / own.length);
    return `${mean('won')} (${mean('expected')})`;
  });
  printRow(size, ...cells);
}
