import { range } from '../core/lists.ts';
import { loadEntrant, messageOf } from './arena/entrants.ts';
import type { Batch, Report } from './arena/jobs.ts';
import { playGame } from './arena/play.ts';

const report = (message: Report) => process.send?.(message);

process.on('message', async ({ contest, first, end }: Batch) => {
  try {
    const entrants = [];
    for (const name of contest.bots) entrants.push(await loadEntrant(contest.game, name));
    const winners = [];
    for (const offset of range(end - first)) winners.push(playGame(contest, entrants, first + offset));
    report({ winners });
  } catch (error) {
    report({ fault: messageOf(error) });
  }
});

// A bot's own timers and promises can fail outside any move.
process.on('uncaughtException', (error) => report({ fault: `A bot threw: ${messageOf(error)}` }));
process.on('disconnect', () => process.exit());
