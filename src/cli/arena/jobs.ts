import { type ChildProcess, fork } from 'node:child_process';
import { range } from '../../core/lists.ts';
import type { MatchRecord } from '../../core/record.ts';
import type { Contest } from './options.ts';

/** The games from `first` up to, and without, `end`. */
export interface Batch {
  readonly contest: Contest;
  readonly first: number;
  readonly end: number;
}

/** Why a contest stopped, and the game in which it did, if it was in one. */
export interface Fault {
  readonly fault: string;
  readonly game?: { readonly index: number; readonly record: MatchRecord };
}

/** Each game's winners, or why the batch stopped. */
export type Report = { readonly winners: readonly (readonly number[])[] } | Fault;

/** Small batches keep the bar moving and the cores evenly loaded; big ones spare messages. */
const BATCHES_PER_JOB = 100;
const LARGEST_BATCH = 200;

const stopped = (worker: ChildProcess): Report => ({
  fault: `A bot's process stopped (${worker.signalCode ?? `exit status ${worker.exitCode}`}) before its games were over.`,
});

/** Starts a worker, and returns a way to have it play one batch at a time. */
function startWorker(file: URL) {
  // Whatever a bot prints goes to standard error, so that standard output holds the result alone.
  const worker = fork(file, { stdio: ['ignore', 2, 2, 'ipc'] });
  const lost = new Promise<Report>((resolve) => {
    worker.once('close', () => resolve(stopped(worker)));
    worker.on('error', ({ message }) => resolve({ fault: `A bot's process failed: ${message}` }));
  });
  function play(batch: Batch): Promise<Report> {
    const reported = new Promise<Report>((resolve) => worker.once('message', resolve));
    worker.send(batch, () => {});
    return Promise.race([reported, lost]);
  }
  return { play, stop: () => worker.kill('SIGKILL') };
}

/**
 * Plays a contest in up to `jobs` processes, and tells `onGame` each game's winners, in no fixed order.
 * Of several faults it returns the earliest game's, so that the number of jobs does not change that either.
 */
export async function playContest(
  contest: Contest,
  jobs: number,
  workerFile: URL,
  onGame: (winners: readonly number[]) => void,
): Promise<Fault | undefined> {
  const batchSize = Math.min(Math.ceil(contest.games / (jobs * BATCHES_PER_JOB)), LARGEST_BATCH);
  const faults: (Fault & { first: number })[] = [];
  let next = 0;

  async function work(): Promise<void> {
    const worker = startWorker(workerFile);
    while (next < contest.games && faults.length === 0) {
      const first = next;
      next = Math.min(first + batchSize, contest.games);
      const report = await worker.play({ contest, first, end: next });
      if ('fault' in report) faults.push({ first, ...report });
      else report.winners.forEach(onGame);
    }
    worker.stop();
  }

  await Promise.all(range(Math.min(jobs, contest.games)).map(work));
  return faults.sort((one, other) => one.first - other.first)[0];
}
