// Prints a journey's win rates, how often its feats are met, and how plainly its rivals show their habits.
// npx tsx scripts/journey/measure.ts GAME [--medium GAMES] [--hard GAMES] [--seed 2027] [--from 1] [--to 12]

import { parseArgs } from 'node:util';
import type { RivalId } from '../../src/core/characters.ts';
import { hasWon, type JourneyTable, type Played } from '../../src/core/journey.ts';
import { parseGame } from '../../src/core/parse-record.ts';
import { hashSeed } from '../../src/core/random.ts';
import type { GameProgress } from '../../src/games/progress.ts';
import { GAMES } from '../../src/games/registry.ts';
import { percent } from '../../src/text/language.ts';
import { BOT_NAMES } from '../../src/text/names.ts';
import { printRow } from '../print-row.ts';
import { type Onlooker, playTable } from './play.ts';
import type { Signs } from './signs.ts';

const option = (fallback: number) => ({ type: 'string', default: String(fallback) }) as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { medium: option(200), hard: option(200), seed: option(2027), from: option(1), to: option(Infinity) },
});
const game = parseGame(positionals[0]);
const { tables }: { tables: readonly JourneyTable[] } = await import(`../../src/games/${game}/journey/tables.ts`);
const { progress }: { progress: GameProgress } = await import(`../../src/games/${game}/journey/progress.ts`);
const { signs }: { signs: Signs } = await import(`../${game}/habit-signs.ts`);

const shareOf = <Item>(items: readonly Item[], holds: (item: Item) => boolean | undefined) =>
  items.length > 0 ? percent(items.filter(holds).length / items.length) : '–';

const sightings = new Map<RivalId, { readonly own: boolean[]; readonly usual: boolean[] }>();
const onlooker: Onlooker = (rival, view, move, usual) => {
  const seen = sightings.get(rival) ?? { own: [], usual: [] };
  const [byRival, byLevel] = [move, usual].map((choice) => signs[rival]?.shows(view, choice));
  if (typeof byRival === 'boolean') seen.own.push(byRival);
  if (typeof byLevel === 'boolean') seen.usual.push(byLevel);
  sightings.set(rival, seen);
};

async function matchesAt(table: JourneyTable, level: 'medium' | 'hard'): Promise<Played[]> {
  const standIn = await GAMES[game].bots[level]();
  const matches: Played[] = [];
  while (matches.length < Number(values[level])) {
    matches.push(await playTable(game, table, standIn, hashSeed(Number(values.seed), matches.length), { onlooker }));
  }
  return matches;
}

printRow('table', 'rivals', '`medium` wins', '`hard` wins', 'games in which each feat is met');
printRow('---', '---', '---', '---', '---');
for (const [index, table] of tables.entries()) {
  if (index + 1 < Number(values.from) || index + 1 > Number(values.to)) continue;
  const [medium, hard] = [await matchesAt(table, 'medium'), await matchesAt(table, 'hard')];
  const timesMet = (feat: string) => [...medium, ...hard].filter((played) => progress.feats[feat]?.(played)).length;
  const feats = table.feats.map((feat) => `${feat} ${timesMet(feat)}`);
  const names = table.rivals.map((rival) => BOT_NAMES[rival]);
  printRow(index + 1, names.join(', '), shareOf(medium, hasWon), shareOf(hard, hasWon), feats.join(', '));
}

console.log();
printRow('rival', 'behaviour', 'the rival', 'its level', 'occasions');
printRow('---', '---', '---', '---', '---');
for (const [rival, { own, usual }] of sightings) {
  printRow(BOT_NAMES[rival], signs[rival]?.behaviour, shareOf(own, Boolean), shareOf(usual, Boolean), own.length);
}
