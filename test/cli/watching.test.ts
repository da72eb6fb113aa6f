import { expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../scripts/harness/free-port.ts';
import { startServerProcess } from '../../scripts/harness/server-process.ts';
import { joinTable } from '../../src/online/index.ts';
import { gather, makeMove, playToEnd, site, start } from '../online/helpers.ts';
import { runCli } from './run-cli.ts';

async function read(port) {
  const text = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  const lines = [...text.matchAll(/^abra_zoo_(\S+) (\S+)$/gm)];
  return Object.fromEntries(lines.map(([, name, value]) => [name, Number(value)]));
}

test('the metrics count what happens, on their own port, and the log tells it without a secret', async () => {
  const port = await freePort();
  const server = await startServerProcess({ database: ':memory:', site, flags: ['--metrics-port', String(port)] });
  onTestFinished(() => server.kill());
  expect(await read(port)).toMatchObject({ tables: 0, moves_total: 0, database_errors_total: 0, bot_queue: 0 });
  expect((await fetch(`${server.url}metrics`)).status).toBe(404);

  const { code, clients } = await gather(server.url, 'zoo', ['Meilin', 'Samuel']);
  await start(clients);
  await makeMove(clients[0], ['draw', 'claim 1 lion']);
  await expect(joinTable(server.url, 'BBBBBB', { watch: true })).rejects.toThrow();
  expect(await read(port)).toMatchObject({
    tables: 1,
    people: 2,
    matches: 1,
    moves_total: 2,
    move_delay_seconds_count: 1,
    'refusals_total{cause="no-table"}': 1,
  });
  const { moves } = await playToEnd(clients);
  expect(await read(port)).toMatchObject({ matches: 0, finished_matches_total: 1, moves_total: moves.length });

  const taken = runCli('serve', '--dir', site, '--database', ':memory:', '--metrics-port', String(port));
  expect([taken.status, taken.stderr]).toEqual([1, expect.stringContaining(`metrics on port ${port}`)]);

  const logged = server.output.match(/^\{.*/gm);
  expect(logged.map((line) => JSON.parse(line).msg)).toEqual([
    'The server has started.',
    'A table was made.',
    'A match ended.',
  ]);
  for (const secret of [code, 'Meilin', 'lion', '127.0.0.1', clients[0].token])
    expect(logged.join()).not.toContain(secret);
});
