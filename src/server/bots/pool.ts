import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { BotTurn } from '../../room/room.ts';
import { ServerError } from '../log.ts';
import { newSeed } from '../secrets.ts';
import type { BotQuestion } from './answer.ts';
import { FairQueue } from './fair-queue.ts';

/** One core is left to the sockets. */
const THREADS_FOR_SHOWS = Math.min(3, Math.max(1, availableParallelism() - 1));
/** A thought cannot be interrupted, so one more thread is kept for tables with people. */
const MAX_THREADS = THREADS_FOR_SHOWS + 1;
const PATIENCE_MS = 30_000;
const IDLE_MS = 60_000;

/** Who wants a move. A table without people is a show of bots. */
export interface Asker {
  readonly table: object;
  readonly hasPeople: boolean;
}

interface Job {
  readonly owner: object;
  readonly turn: BotTurn;
  readonly signal: AbortSignal;
  resolve(move: string): void;
  reject(reason: unknown): void;
}

function startThread(file: URL): Worker {
  if (!file.pathname.endsWith('.ts')) return new Worker(file);
  // In the checkout the file is TypeScript, and tsx does not reach into threads by itself.
  const href = JSON.stringify(file.href);
  return new Worker(`import('tsx/esm/api').then(({ tsImport }) => tsImport(${href}, ${href}))`, { eval: true });
}

/** Threads in which bots think. They start when they are needed, and end when they have been idle for a while. */
export class BotPool {
  private readonly file: URL;
  private readonly forPeople = new FairQueue<Job>();
  private readonly forShows = new FairQueue<Job>();
  private readonly threads = new Set<Worker>();
  private readonly idle = new Map<Worker, NodeJS.Timeout>();
  private showsThinking = 0;
  private isClosed = false;

  constructor(file: URL) {
    this.file = file;
  }

  get waiting(): number {
    return this.forPeople.length + this.forShows.length;
  }

  ask(turn: BotTurn, { table, hasPeople }: Asker, signal: AbortSignal): Promise<string> {
    return new Promise((resolve, reject) => {
      (hasPeople ? this.forPeople : this.forShows).add({ owner: table, turn, signal, resolve, reject });
      this.dispatch();
    });
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([...this.threads].map((thread) => this.end(thread)));
  }

  private dispatch(): void {
    while (!this.isClosed && (this.idle.size > 0 || this.threads.size < MAX_THREADS)) {
      const isShowNext = this.forPeople.length === 0 && this.showsThinking < THREADS_FOR_SHOWS;
      const queue = isShowNext ? this.forShows : this.forPeople;
      const job = queue.take();
      if (!job) return;
      if (job.signal.aborted) job.reject(job.signal.reason);
      else void this.run(job, queue);
    }
  }

  private takeThread(): Worker {
    const [thread = startThread(this.file).on('error', () => {})] = this.idle.keys();
    clearTimeout(this.idle.get(thread));
    this.idle.delete(thread);
    this.threads.add(thread);
    return thread;
  }

  private async run(job: Job, queue: FairQueue<Job>): Promise<void> {
    const { level, view } = job.turn;
    const [thread, startedAt, shows] = [this.takeThread(), performance.now(), queue === this.forShows ? 1 : 0];
    this.showsThinking += shows;
    try {
      thread.postMessage({ level, view, seed: newSeed() } satisfies BotQuestion);
      const [move] = await once(thread, 'message', { signal: AbortSignal.timeout(PATIENCE_MS) });
      this.idle.set(thread, setTimeout(() => this.end(thread), IDLE_MS).unref());
      job.resolve(move);
    } catch (cause) {
      void this.end(thread);
      job.reject(new ServerError(`The thread of a ${level} bot stopped.`, { cause }));
    }
    this.showsThinking -= shows;
    queue.charge(job, performance.now() - startedAt);
    this.dispatch();
  }

  private end(thread: Worker): Promise<number> {
    clearTimeout(this.idle.get(thread));
    this.idle.delete(thread);
    this.threads.delete(thread);
    return thread.terminate();
  }
}
