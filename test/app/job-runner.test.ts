import { afterEach, expect, test, vi } from 'vitest';
import { createJobRunner, PATIENCE_MS } from '../../src/app/worker/job-runner.ts';
import { run } from '../../src/app/worker/jobs.ts';
import { games } from '../../src/index.ts';

const view = games.zoo.view(games.zoo.start({ players: 3, seed: 1 }).state, 0);
const QUESTION = { level: 'easy', view, seed: 5 };

afterEach(() => vi.useRealTimers());

function withSilentWorker() {
  vi.useFakeTimers();
  const worker = { postMessage: vi.fn(), terminate: vi.fn() };
  return { worker, runJob: createJobRunner(() => worker) };
}

test('a worker that answers just in time is believed, and kept', async () => {
  const { worker, runJob } = withSilentWorker();
  const answer = runJob('move', QUESTION);
  vi.advanceTimersByTime(PATIENCE_MS - 1);
  worker.onmessage({ data: { id: worker.postMessage.mock.lastCall[0].id, answer: 'its own move' } });
  vi.advanceTimersByTime(PATIENCE_MS);
  expect(await answer).toBe('its own move');
  expect(worker.terminate).not.toHaveBeenCalled();
});

test('a silent worker is ended, and its jobs and all later ones get the same answers in the page', async () => {
  const expected = await run('move', QUESTION);
  const { worker, runJob } = withSilentWorker();
  const first = runJob('move', QUESTION);
  vi.advanceTimersByTime(PATIENCE_MS - 1);
  const second = runJob('move', QUESTION);
  vi.advanceTimersByTime(1);
  expect(worker.terminate).toHaveBeenCalledOnce();
  vi.useRealTimers();
  expect(await Promise.all([first, second, runJob('move', QUESTION)])).toEqual([expected, expected, expected]);
  expect(worker.postMessage).toHaveBeenCalledTimes(2);
});
