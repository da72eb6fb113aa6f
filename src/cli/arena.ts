import { extname } from 'node:path';
import { itemAt } from '../core/lists.ts';
import { progressBar, resultTable } from './arena/display.ts';
import { type Fault, playContest } from './arena/jobs.ts';
import { type Contest, parseArguments } from './arena/options.ts';
import { makeRecordFolder, recordFile, saveRecord, watchCommand } from './arena/records.ts';

/** It lies beside this file, both as source and when built. */
const WORKER_FILE = new URL(`./arena-worker${extname(import.meta.url)}`, import.meta.url);

/** Up to six winners can split this many parts evenly, so the sums are exact in any order. */
const PARTS_OF_A_WIN = 60;

/** Saves the game up to the fault, so that its author can see what led there. */
function explain(contest: Contest, { fault, game }: Fault): string {
  if (!game) return fault;
  const file = saveRecord(contest, game.index, game.record);
  return `${fault.replace(/\.$/, '')}. To watch that game: ${watchCommand(file)}`;
}

export async function runArena(args: string[]): Promise<void> {
  const { contest, jobs, json } = parseArguments(args);
  const parts = contest.bots.map(() => 0);
  const bar = progressBar(contest.games);
  let played = 0;

  if (contest.saveIn !== undefined) makeRecordFolder(contest.saveIn);
  bar.show(played);
  const fault = await playContest(contest, jobs, WORKER_FILE, (winners) => {
    for (const place of winners) parts[place] = itemAt(parts, place) + PARTS_OF_A_WIN / winners.length;
    bar.show(++played);
  }).finally(bar.clear);
  if (fault) throw new Error(explain(contest, fault));

  const shares = parts.map((won) => won / (PARTS_OF_A_WIN * contest.games));
  console.log(json ? JSON.stringify({ games: contest.games, shares }) : resultTable(contest, shares));
  if (contest.saveIn && !json) {
    const first = recordFile(contest.saveIn, contest, 0);
    console.log(`\nThe records are in ${contest.saveIn}. To watch the first: ${watchCommand(first)}`);
  }
}
