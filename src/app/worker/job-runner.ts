import { orNotLoaded } from '../not-loaded.ts';
import type { Answer, JobName, Question, Reply, Request } from './jobs.ts';

/** A worker that is silent for this long is taken for dead. No job needs a tenth of it. */
export const PATIENCE_MS = 8000;

/** Runs jobs in a worker. If that fails, the same job runs here, and being seeded it gives the same answer. */
export function createJobRunner(newWorker: () => Worker) {
  const waiting = new Map<number, (reply: Reply) => void>();
  /** Undefined until the first job, and null once it has failed. */
  let worker: Worker | null | undefined;
  let lastId = 0;

  function giveUpWorker(): void {
    worker?.terminate();
    worker = null;
    for (const [id, settle] of waiting) settle({ id, failed: true });
  }

  function startWorker(): Worker | null {
    try {
      const started = newWorker();
      started.onmessage = ({ data }: MessageEvent<Reply>) => waiting.get(data.id)?.(data);
      started.onerror = (event) => {
        event.preventDefault();
        giveUpWorker();
      };
      return started;
    } catch {
      return null;
    }
  }

  function askWorker(request: Request): Promise<Reply> {
    if (worker === undefined) worker = startWorker();
    return new Promise((resolve) => {
      if (!worker) return resolve({ id: request.id, failed: true });
      const timer = setTimeout(giveUpWorker, PATIENCE_MS);
      waiting.set(request.id, (reply) => {
        clearTimeout(timer);
        waiting.delete(request.id);
        resolve(reply);
      });
      worker.postMessage(request);
    });
  }

  return async <Name extends JobName>(job: Name, question: Question<Name>): Promise<Answer<Name>> => {
    const reply = await askWorker({ id: ++lastId, job, question });
    if ('answer' in reply) return reply.answer as Answer<Name>;
    const { run } = await orNotLoaded(import('./jobs.ts'));
    // Lets the page paint and take input between one bot's move and the next.
    await new Promise((resolve) => setTimeout(resolve));
    return run(job, question);
  };
}
