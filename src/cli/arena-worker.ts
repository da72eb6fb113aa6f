import { Worker } from 'node:worker_threads';
import { range } from '../core/lists.ts';
import { loadEntrant } from './arena/entrants.ts';
import { describeThrow, messageOf } from './arena/faults.ts';
import type { Batch, Report } from './arena/jobs.ts';
import { playGame } from './arena/play.ts';
import { saveRecord } from './arena/records.ts';

/** Ends this process once the arena has gone. It has a thread of its own, which a bot's endless loop cannot block. */
const WATCHDOG = `setInterval(() => {
  try {
    process.kill(${process.ppid}, 0);
  } catch {
    process.kill(process.pid, 'SIGKILL');
  }
}, 250);`;

const report = (message: Report) => process.send?.(message);

async function playBatch({ contest, first, end }: Batch): Promise<Report> {
  const entrants = [];
  for (const name of contest.bots) entrants.push(await loadEntrant(contest.game, name));
  const winners = [];
  for (const offset of range(end - first)) {
    const index = first + offset;
    const played = playGame(contest, entrants, index);
    if ('fault' in played) return { fault: played.fault, game: { index, record: played.record } };
    if (contest.saveIn) saveRecord(contest, index, played.record);
    winners.push(played.winners);
  }
  return { winners };
}

new Worker(WATCHDOG, { eval: true, execArgv: [] }).unref();
process.on('message', (batch: Batch) => playBatch(batch).then(report, (error) => report({ fault: messageOf(error) })));
// A bot's own timers and promises can fail outside any move.
process.on('uncaughtException', (error) => report({ fault: `A bot threw: ${describeThrow(error)}` }));
process.on('disconnect', () => process.exit());
