import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { startServerProcess } from '../../scripts/harness/server-process.ts';
import { range } from '../../src/core/lists.ts';
import { backUpSqlite } from '../../src/server/database/backup.ts';
import { openDatabase } from '../../src/server/database/open.ts';
import { busyTables, movesMadeAt, playOn, returnTo } from '../online/crowd.ts';
import { eventually, folder, gather, makeMove, serve, site, start } from '../online/helpers.ts';
import { CLI_SOURCE, runCli } from './run-cli.ts';

const newFolder = () => mkdtempSync(join(folder, 'backup-'));

async function serveInProcess(database) {
  const server = await startServerProcess({ database, site });
  onTestFinished(() => server.kill());
  return server;
}

test('a backup made under load is private and whole, and serving it finishes the matches', async () => {
  const [data, backups] = [join(newFolder(), 'data ?#%'), newFolder()];
  const copy = join(backups, 'copy.sqlite');
  const { url } = await serveInProcess(join(data, 'abra-zoo/tables.sqlite'));
  let pauseMs = 150;
  const tables = await busyTables(url, 4, () => sleep(pauseMs));
  await eventually(() => movesMadeAt(tables)).toBeGreaterThan(16);
  const acknowledged = tables.map(({ made }) => [...made]);
  const env = { ...process.env, DATABASE_URL: '', XDG_DATA_HOME: data };
  await promisify(execFile)(process.execPath, [...CLI_SOURCE, 'backup', copy], { env });
  pauseMs = 0;
  expect(readdirSync(backups)).toEqual(['copy.sqlite']);
  if (process.platform !== 'win32') expect(statSync(copy).mode & 0o077).toBe(0);
  await Promise.all(tables.map(({ finish }) => finish()));

  const restored = await serve({ database: copy });
  const wasUnderWay = await Promise.all(
    tables.map(async ({ code, players }, index) => {
      const tokens = players.map(({ token }) => token);
      const returned = await returnTo(restored.url, code, tokens);
      const { moves } = await playOn(returned).finish();
      for (const { moveCount, move } of acknowledged[index]) expect(moves[moveCount]).toBe(move);
      return returned[0].seen[0].record === null;
    }),
  );
  expect(wasUnderWay).toContain(true);
});

test('a page that stays open through a restore goes back with its server, and plays on', async () => {
  const [database, copy] = ['tables.sqlite', 'copy.sqlite'].map((name) => join(newFolder(), name));
  const { url, port, stop } = await serve({ database });
  const { clients } = await gather(url, 'zoo', ['Mei', 'Sam']);
  await start(clients);
  await makeMove(clients[0], ['draw']);
  await backUpSqlite(database, copy);
  await makeMove(clients[0], ['claim 1 lion']);
  await stop();
  await serve({ database: copy, port });
  await eventually(() => clients.map(({ match }) => match.get().moveCount)).toEqual([1, 1]);
  expect(await makeMove(clients[0], ['claim 1 fox'])).toBeNull();
});

test('a backup that cannot be made says why, and changes no file', async () => {
  const here = newFolder();
  const [database, taken, copy] = ['tables.sqlite', 'taken', 'copy'].map((name) => join(here, name));
  const driver = await openDatabase(database);
  await driver.insertEntries(range(500).map((n) => ({ code: 'table', n, at: 1, body: 'x'.repeat(100) })));
  await driver.close();
  const bytes = readFileSync(database);
  writeFileSync(database, bytes.fill(0, bytes.length - 4096));
  writeFileSync(taken, '');
  const contents = () => readdirSync(here).map((name) => [name, readFileSync(join(here, name), 'latin1')]);
  const before = contents();

  for (const [file, source, cause] of [
    [taken, database, 'already exists'],
    [copy, database, 'malformed'],
    [copy, taken, 'not a database of Abra & Zoo'],
    [copy, join(here, 'missing'), 'no database at'],
    [copy, 'postgres://abra:secret-word@127.0.0.1/tables', 'pg_dump'],
  ]) {
    const { status, stderr } = runCli('backup', file, '--database', source);
    expect([status, stderr, stderr.includes('secret-word')]).toEqual([1, expect.stringContaining(cause), false]);
  }
  expect(contents()).toEqual(before);
});

test('a stop and a start under load cost no match, and the stop leaves one file', async () => {
  const here = newFolder();
  const server = await serveInProcess(join(here, 'tables.sqlite'));
  const tables = await busyTables(server.url, 8, () => sleep(10));
  for (const _ of range(2)) {
    const before = movesMadeAt(tables);
    await eventually(() => movesMadeAt(tables)).toBeGreaterThan(before + 50);
    expect([await server.kill('SIGTERM'), readdirSync(here)]).toEqual([0, ['tables.sqlite']]);
    await server.restart();
  }
  expect(tables.some(({ players }) => !players[0].seen.at(-1).record)).toBe(true);
  for (const { finish } of tables) expect((await finish()).standIns ?? []).toEqual([]);
});
