import { extname } from 'node:path';
import { itemAt } from '../core/lists.ts';
import { progressBar, resultTable } from './arena/display.ts';
import { playContest } from './arena/jobs.ts';
import { parseOptions } from './arena/options.ts';

/** It lies beside this file, both as source and when built. */
const WORKER_FILE = new URL(`./arena-worker${extname(import.meta.url)}`, import.meta.url);

/** Up to six winners can split this many parts evenly, so the sums are exact in any order. */
const PARTS_OF_A_WIN = 60;

export async function runArena(args: string[]): Promise<void> {
  const { contest, jobs, json } = parseOptions(args);
  const parts = contest.bots.map(() => 0);
  const bar = progressBar(contest.games);
  let played = 0;

  bar.show(played);
  await playContest(contest, jobs, WORKER_FILE, (winners) => {
    for (const place of winners) parts[place] = itemAt(parts, place) + PARTS_OF_A_WIN / winners.length;
    bar.show(++played);
  }).finally(bar.clear);

  const shares = parts.map((won) => won / (PARTS_OF_A_WIN * contest.games));
  console.log(json ? JSON.stringify({ games: contest.games, shares }) : resultTable(contest, shares));
}
