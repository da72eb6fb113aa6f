import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { FairQueue } from '../../src/server/bots/fair-queue.ts';
import { BotPool } from '../../src/server/bots/pool.ts';
import { folder } from './helpers.ts';

test('tables that always want a bot get equal time, and a quick one waits for no round of slow ones', () => {
  const queue = new FairQueue();
  const tables = [1, ...range(10).map(() => 100)].map((cost) => ({ cost, had: 0 }));
  for (const owner of tables) queue.add({ owner });
  for (const _ of range(5000)) {
    const job = queue.take();
    job.owner.had += job.owner.cost;
    queue.charge(job, job.owner.cost);
    queue.add(job);
  }
  const had = tables.map((table) => table.had);
  expect(Math.max(...had) - Math.min(...had)).toBeLessThanOrEqual(100);

  const newcomer = { owner: {} };
  queue.add(newcomer);
  const ahead = range(queue.length).findIndex(() => queue.take() === newcomer);
  expect(ahead).toBeLessThanOrEqual(1);
});

test('a table with people gets its move while shows of bots hold every thread that they may', async () => {
  const worker = `${folder}/endless.mjs`;
  writeFileSync(
    worker,
    `import { parentPort } from 'node:worker_threads';
    parentPort.on('message', ({ level }) => level === 'easy' && parentPort.postMessage('call'));`,
  );
  const pool = new BotPool(pathToFileURL(worker));
  onTestFinished(() => pool.close());
  const ask = (level, hasPeople) => pool.ask({ level }, { table: {}, hasPeople }, new AbortController().signal);
  for (const _ of range(40)) ask('master', false).catch(() => {});
  expect([await ask('easy', true), await ask('easy', true)]).toEqual(['call', 'call']);
  expect(pool.waiting).toBeGreaterThan(35);
});
