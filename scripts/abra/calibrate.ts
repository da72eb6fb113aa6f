// Prints how often the coach's win chances come true: tsx scripts/abra/calibrate.ts [LEVEL] [GAMES] [OPTIONS_JSON]
import { isOneOf, itemAt, lastOf, range } from '../../src/core/lists.ts';
import { LEVELS } from '../../src/core/players.ts';
import { hashSeed, STREAMS, seededRandom } from '../../src/core/random.ts';
import { abraBots } from '../../src/games/abra/bots/index.ts';
import { finalShares } from '../../src/games/abra/bots/lines.ts';
import { abraCoach } from '../../src/games/abra/coach/index.ts';
import { abraEngine } from '../../src/games/abra/engine/index.ts';
import { printRow } from '../print-row.ts';

const TABLES = [2, 3, 2, 4, 2, 5];

const [level = 'master', gamesText = '600', optionsText = '{}'] = process.argv.slice(2);
const [games, options] = [Number(gamesText), JSON.parse(optionsText)];
if (!isOneOf(LEVELS, level) || !(games > 0)) throw new Error('Usage: calibrate.ts [LEVEL] [GAMES] [OPTIONS_JSON]');

const tenths = range(11).map(() => ({ forecasts: 0, given: 0, won: 0 }));
for (const game of range(games)) {
  const random = seededRandom(STREAMS.coach, game);
  const players = itemAt(TABLES, game % TABLES.length);
  const forecasts = [];
  let { state } = lastOf(abraEngine.open({ players, seed: hashSeed(STREAMS.coach, game), options }));
  while (state.toAct !== null) {
    forecasts.push(abraCoach.winChances(abraEngine.view(state, null), random));
    state = lastOf(abraEngine.play(state, abraBots[level](abraEngine.view(state, state.toAct), random))).state;
  }
  const result = finalShares(state.scores);
  for (const [seat, chance] of forecasts.flatMap((chances) => [...chances.entries()])) {
    const tenth = itemAt(tenths, Math.round(10 * chance));
    tenth.forecasts++;
    tenth.given += chance;
    tenth.won += itemAt(result, seat);
  }
}

printRow('about', 'forecasts', 'mean given', 'won');
printRow('---', '---', '---', '---');
for (const [index, { forecasts, given, won }] of tenths.entries()) {
  const percent = (total: number) => (forecasts > 0 ? `${((100 * total) / forecasts).toFixed(1)}%` : '');
  printRow(`${10 * index}%`, forecasts.toLocaleString('en'), percent(given), percent(won));
}
