import { createJobRunner } from './job-runner.ts';

/** Runs a job in the page's one worker. */
export const runJob = createJobRunner(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
