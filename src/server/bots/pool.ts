import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { BotTurn } from '../../room/room.ts';
import { causeOf } from '../log.ts';
import { newSeed } from '../secrets.ts';
import type { BotQuestion } from './answer.ts';

/** One core is left to the sockets. */
const MAX_THREADS = Math.min(4, Math.max(1, availableParallelism() - 1));
const PATIENCE_MS = 30_000;
const IDLE_MS = 60_000;

interface Job {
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
  private readonly jobs: Job[] = [];
  private readonly threads = new Set<Worker>();
  private readonly idle = new Map<Worker, NodeJS.Timeout>();

  constructor(file: URL) {
    this.file = file;
  }

  ask(turn: BotTurn, signal: AbortSignal): Promise<string> {
    return new Promise((resolve, reject) => {
      this.jobs.push({ turn, signal, resolve, reject });
      this.dispatch();
    });
  }

  async close(): Promise<void> {
    this.jobs.length = 0;
    await Promise.all([...this.threads].map((thread) => this.end(thread)));
  }

  private dispatch(): void {
    while (this.idle.size > 0 || this.threads.size < MAX_THREADS) {
      const job = this.jobs.shift();
      if (!job) return;
      if (job.signal.aborted) job.reject(job.signal.reason);
      else void this.run(job, this.takeThread());
    }
  }

  private takeThread(): Worker {
    const [thread = startThread(this.file).on('error', () => {})] = this.idle.keys();
    clearTimeout(this.idle.get(thread));
    this.idle.delete(thread);
    this.threads.add(thread);
    return thread;
  }

  private async run({ turn: { level, view }, resolve, reject }: Job, thread: Worker): Promise<void> {
    try {
      thread.postMessage({ level, view, seed: newSeed() } satisfies BotQuestion);
      const [move] = await once(thread, 'message', { signal: AbortSignal.timeout(PATIENCE_MS) });
      if (this.threads.has(thread))
        this.idle.set(
          thread,
          setTimeout(() => this.end(thread), IDLE_MS),
        );
      resolve(move);
    } catch (error) {
      if (!this.threads.has(thread)) return;
      void this.end(thread);
      reject(new Error(`A ${level} bot’s thread stopped: ${causeOf(error)}`));
    }
    this.dispatch();
  }

  private end(thread: Worker): Promise<number> {
    clearTimeout(this.idle.get(thread));
    this.idle.delete(thread);
    this.threads.delete(thread);
    return thread.terminate();
  }
}
