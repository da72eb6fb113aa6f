import { copyFileSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { strFromU8, unzipSync } from 'fflate';
import Database from 'libsql';
import { expect, onTestFinished, test, vi } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { range } from '../../src/core/lists.ts';
import { seededRandom } from '../../src/core/random.ts';
import { openDatabase } from '../../src/server/database/open.ts';
import { playOn, returnTo } from './crowd.ts';
import { eventually, folder, gather, makeMove, serve, start } from './helpers.ts';

const PAGE_BYTES = 4096;
const READ = 'SELECT n FROM abra_zoo_entries WHERE code = $1 AND body IS NOT NULL AND at > 0';
const DELETE = 'DELETE FROM abra_zoo_entries WHERE code = $1';

const newFile = () => join(mkdtempSync(join(folder, 'sqlite-')), 'tables.sqlite');
const filesBeside = (file) => readdirSync(dirname(file)).map((name) => join(dirname(file), name));
const row = (code, n, body = '{}') => ({ code, n, at: 1, body });

async function opened(file) {
  const driver = await openDatabase(file);
  onTestFinished(() => driver.close());
  return driver;
}

/** Takes the write lock, as another program would. Returns the way to let go. */
function lock(file) {
  const other = new Database(file);
  other.exec('BEGIN IMMEDIATE');
  return () => other.exec('ROLLBACK');
}

test('a clean stop leaves one file, which has every entry', async () => {
  const [file, copy] = [newFile(), newFile()];
  const driver = await openDatabase(file);
  await driver.insertEntries([row('kept', 0)]);
  await driver.close();
  expect(filesBeside(file)).toEqual([file]);
  copyFileSync(file, copy);
  expect(await (await opened(copy)).query(READ, 'kept')).toEqual([{ n: 0 }]);
});

test('a stop beside a reader warns that the file is not whole by itself', async () => {
  const database = newFile();
  const { driver, stop, lines } = await serve({ database });
  const reader = new Database(database);
  reader.exec('BEGIN; SELECT * FROM abra_zoo_entries');
  await driver.insertEntries([row('late', 0)]);
  await stop();
  reader.exec('ROLLBACK');
  expect(lines).toMatchObject([{ level: 'warn', msg: expect.stringContaining('-wal') }]);
});

test('the sweep gets past a damaged page, and names the tables that it cannot delete', async () => {
  const database = newFile();
  const first = await openDatabase(database);
  const codes = range(30).map((index) => `table${index}`);
  await first.insertEntries(codes.map((code) => row(code, 0, `<${code}>`.padEnd(1500))));
  await first.close();
  const bytes = readFileSync(database);
  const page = Math.floor(bytes.indexOf('<table15>') / PAGE_BYTES) * PAGE_BYTES;
  writeFileSync(database, bytes.fill(0, page, page + PAGE_BYTES));
  const { driver, lines } = await serve({ database });
  const left = async () => (await driver.query('SELECT DISTINCT code FROM abra_zoo_entries')).map(({ code }) => code);
  await eventually(async () => String(await left()) === String(lines.map(({ table }) => table))).toBe(true);
  expect([(await left()).includes('table15'), lines.length < 10]).toEqual([true, true]);
});

test('commits are flushed to the disk itself, on macOS too', async () => {
  const driver = await opened(newFile());
  const settings = await driver.query('SELECT * FROM pragma_synchronous, pragma_fullfsync');
  expect(settings).toEqual([{ synchronous: 2, fullfsync: 1 }]);
});

const WRITES = {
  'a commit': (driver) => driver.insertEntries([row('new', 0)]),
  'a single statement': (driver) => driver.query('INSERT INTO abra_zoo_processes VALUES ($1, $2)', 'id', 1),
  'a deletion': (driver) => driver.query(DELETE, 'old'),
};

test.each(Object.keys(WRITES))('%s that gives up on a lock leaves the file free for everyone', async (kind) => {
  const file = newFile();
  const driver = await opened(file);
  const release = lock(file);
  await expect(WRITES[kind](driver)).rejects.toThrow('locked');
  release();
  expect(await driver.insertEntries([row('after', 0)])).toEqual([true]);
  await driver.query('INSERT INTO abra_zoo_public_tables VALUES ($1, $2)', 'zoo', 'after');
  lock(file)();
});

test('while a write or a start waits for a lock, the event loop turns and reads are answered', async () => {
  const file = newFile();
  const driver = await opened(file);
  const release = lock(file);
  const waiting = Promise.all([...Object.values(WRITES).map((write) => write(driver)), opened(file)]);
  await nextTurn();
  expect(await driver.query(READ, 'new')).toEqual([]);
  release();
  await waiting;
  expect(await driver.query(READ, 'new')).toEqual([{ n: 0 }]);
});

test('a move waits out a lock of 1.7 s, which the sweep and the heartbeat meet too', async () => {
  const database = newFile();
  const { url } = await serve({ database, times: { sweep: 200, heartbeat: 200 } });
  const { clients } = await gather(url, 'zoo', ['Mei', 'Sam']);
  await start(clients);
  const release = lock(database);
  const moved = makeMove(clients[0], ['draw']);
  await sleep(1700);
  expect(clients[1].match.get().moveCount).toBe(0);
  release();
  expect([await moved, await makeMove(clients[0], ['claim 1 lion'])]).toEqual([null, null]);
});

test('a damaged page fails only what touches it', async () => {
  const file = newFile();
  const first = await openDatabase(file);
  for (const code of ['before', 'damaged', 'after']) {
    await first.insertEntries(range(200).map((n) => row(code, n, `${code} ${n};`.padEnd(100))));
  }
  await first.close();
  const bytes = readFileSync(file);
  const page = Math.floor(bytes.indexOf('damaged 100;') / PAGE_BYTES) * PAGE_BYTES;
  writeFileSync(file, bytes.fill(0, page, page + PAGE_BYTES));

  const driver = await opened(file);
  for (const [index, sql] of [READ, DELETE, READ].entries()) {
    await expect(driver.query(sql, 'damaged')).rejects.toThrow('malformed');
    expect(await driver.insertEntries([row('after', 200 + index)])).toEqual([true]);
    expect(await driver.query(READ, 'before')).toHaveLength(200);
  }
});

test('a deleted table leaves the files: at once, and to the last stray copy when nobody is playing', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const file = newFile();
  const driver = await opened(file);
  const isInFiles = () => {
    const text = filesBeside(file).reduce((all, each) => all + readFileSync(each, 'latin1'), '');
    return (code) => text.includes(`<${code}>`);
  };
  await driver.insertEntries([row('alone', 0, '<alone>')]);
  await driver.query(DELETE, 'alone');
  await driver.eraseDeleted();
  expect(isInFiles()('alone')).toBe(false);

  // Tables that share pages, with entries of many sizes.
  const [random, codes] = [seededRandom(1), range(100).map((index) => `table${index}`)];
  const body = (code) => `<${code}>`.repeat(random() < 0.15 ? 100 : 5);
  for (const n of range(40)) await driver.insertEntries(codes.map((code) => row(code, n, body(code))));
  const deleted = codes.filter(() => random() < 0.8);
  for (const code of deleted) await driver.query(DELETE, code);
  await driver.eraseDeleted();
  expect(deleted.filter(isInFiles()).length).toBeGreaterThan(0);
  await vi.runOnlyPendingTimersAsync();
  expect(codes.filter(isInFiles())).toEqual(codes.filter((code) => !deleted.includes(code)));
});

test('the files that release 596d085 left at its stop open, and their matches go on', async () => {
  const database = newFile();
  const { 'tables.json': list, ...files } = unzipSync(readFileSync('test/fixtures/formats/database-596d085.zip'));
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(dirname(database), name), bytes);
  const { url } = await serve({ database, times: { keep: 1e12 } });
  for (const { code, tokens, moveCount, record } of JSON.parse(strFromU8(list))) {
    const players = await returnTo(url, code, tokens);
    await eventually(() => players[0].seen[0]).toMatchObject({ moveCount, record });
    expect((await playOn(players).finish()).seats.map(({ name }) => name)).toContain('小明');
  }
});

test('where libsql has no binary the package installs, and the server says what to do', async () => {
  expect([manifest.dependencies.libsql, manifest.optionalDependencies.libsql]).toEqual([undefined, expect.any(String)]);
  vi.doMock('libsql', () => Promise.reject(new Error('Cannot find module')));
  onTestFinished(() => vi.doUnmock('libsql'));
  await expect(openDatabase(newFile())).rejects.toThrow(/does not run on .*--database postgres:/);
});
