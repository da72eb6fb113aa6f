import { renameSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { createTable } from '../../src/online/index.ts';
import { openDatabase } from '../../src/server/database/open.ts';
import { MIGRATIONS, migrate } from '../../src/server/database/schema.ts';
import { DAY_MS } from '../../src/server/limits.ts';
import {
  eventually,
  folder,
  gather,
  healthOf,
  makeMove,
  open,
  player,
  serve,
  start,
  stateOf,
  tableOf,
} from './helpers.ts';

const movesIn = (entries) => entries.flatMap(({ moves }) => moves ?? []);

/** A database whose connection can be cut: before a write reaches it, or after the write and before its answer. */
function breakable() {
  const link = { state: 'up', losses: 0 };
  const fail = () => Promise.reject(new Error('Connection terminated'));
  const wrap = (driver) => ({
    ...driver,
    isRolledBack: () => false,
    query: (...args) => (link.state === 'down' ? fail() : driver.query(...args)),
    async insertEntries(rows) {
      if (link.state === 'down') return fail();
      const stored = await driver.insertEntries(rows);
      if (link.state === 'up') return stored;
      Object.assign(link, { state: 'up', losses: link.losses + 1 });
      return fail();
    },
  });
  return { link, wrap };
}

test('while the database is down a move waits, nobody sees it, and /healthz says so', async () => {
  const { link, wrap } = breakable();
  const { url, entries, lines } = await serve({ wrap });
  const { code, clients } = await gather(url, 'zoo', ['Mei', 'Sam']);
  await start(clients);
  link.state = 'down';
  const moved = makeMove(clients[0], ['draw']);
  await eventually(() => stateOf(clients[0])).toBe('waiting');
  expect(await healthOf(url)).toBe(503);
  expect(clients.map((client) => client.match.get().moveCount)).toEqual([0, 0]);
  link.state = 'up';
  expect([await moved, stateOf(clients[0])]).toEqual([null, 'online']);
  await eventually(() => healthOf(url)).toBe(200);
  expect(movesIn(await entries(code))).toEqual(['draw']);
  expect(lines).toMatchObject([{ msg: 'The database failed.', error: { message: 'Connection terminated' } }]);
});

test('a write whose answer was lost is found, and not made again', async () => {
  const { link, wrap } = breakable();
  const { url, entries } = await serve({ wrap, times: { heartbeat: 1e8 } });
  const { code, clients } = await gather(url, 'zoo', ['Mei', 'Sam']);
  link.state = 'loses the answer';
  expect(await clients[0].addBot('easy')).toBeNull();
  await start(clients);
  link.state = 'loses the answer';
  expect(await makeMove(clients[0], ['draw'])).toBeNull();
  expect([link.losses, clients[0].match.get().seats.length, movesIn(await entries(code))]).toEqual([2, 3, ['draw']]);
});

test('a full database refuses a move aloud, and takes it once there is room', async () => {
  const { url, driver, entries, lines } = await serve({ database: `${folder}/full.sqlite` });
  const code = await createTable(url, { game: 'abra', seats: ['human', 'human'] });
  const [mei, sam] = [await player(url, code, { name: 'Mei' }), await player(url, code, { name: 'Sam' })];
  await driver.query('PRAGMA max_page_count = 1');
  const fill = async () => {
    for (let n = 0; ; n++) await driver.insertEntries([{ code: 'filler', n, at: Date.now(), body: '' }]);
  };
  await expect(fill()).rejects.toThrow('full');

  await expect(mei.move('draw green')).rejects.toMatchObject({ code: 'unavailable' });
  await expect(createTable(url, { game: 'abra', seats: ['human', 'easy'] })).rejects.toThrow('cannot store');
  expect([movesIn(await entries(code)), sam.seen.length, await healthOf(url)]).toEqual([[], 1, 503]);
  expect(lines).toMatchObject([{ error: { message: expect.stringContaining('full') } }]);
  await driver.query('PRAGMA max_page_count = 100000');
  await eventually(() => healthOf(url)).toBe(200);
  await mei.move('draw green');
  expect(movesIn(await entries(code))).toEqual(['draw green']);
});

test('a process that is told nothing catches up from the log', async () => {
  const database = `${folder}/shared.sqlite`;
  const [first, second] = [await serve({ database }), await serve({ database, times: { heartbeat: 50 } })];
  const { clients } = await gather(first.url, 'zoo', ['Mei', 'Sam'], { Sam: second.url });
  await start(clients);
  await makeMove(clients[0], ['draw', 'claim 1 lion']);
  await eventually(() => clients[1].match.get().moveCount).toBe(2);
});

test('a move is not refused while a bot’s write, which another process has overtaken, is still on its way', async () => {
  const held = [];
  const isBotMove = ({ body }) => JSON.parse(body).moves && !JSON.parse(body).id;
  const wrap = (driver) => ({
    ...driver,
    async insertEntries(rows) {
      if (held.length === 0 && rows.some(isBotMove)) await new Promise((release) => held.push({ rows, release }));
      return driver.insertEntries(rows);
    },
  });
  const { url, driver, entries } = await serve({ wrap, times: { heartbeat: 1e8, tick: 1e8 } });
  const code = await createTable(url, { game: 'abra', seats: ['easy', 'human'] });
  const mei = await open(url, code);
  await mei.sit({ name: 'Mei' });
  await eventually(() => held.length).toBe(1);

  // No green card keeps the turn with its drawer.
  const body = JSON.stringify({ at: Date.now(), seat: 0, moves: ['draw green'] });
  await driver.insertEntries([{ ...held[0].rows[0], body }]);
  const moved = mei.requests.ask({ type: 'move', match: 1, moveCount: 1, moves: ['draw green'] });
  // Once a later request has its answer, the server has the move.
  await mei.react('wow');
  held[0].release();
  expect(await moved).toEqual({});
  expect(movesIn(await entries(code)).slice(0, 2)).toEqual(['draw green', 'draw green']);
});

test('a stand-in’s move is dropped when its person has come back through another process', async () => {
  const held = [];
  const wrap = (driver) => ({
    ...driver,
    async insertEntries(rows) {
      const isFirstMove = held.length === 0 && JSON.parse(rows[0].body).moves;
      if (isFirstMove) await new Promise((release) => held.push({ rows, release }));
      return driver.insertEntries(rows);
    },
  });
  const { url, driver, entries } = await serve({ wrap, times: { heartbeat: 1e8, tick: 1e8, botThinking: -60_000 } });
  const { code, clients } = await gather(url, 'zoo', ['Mei', 'Sam']);
  await start(clients);
  const { at, setup } = (await entries(code)).at(-1);
  await clients[0].leave();
  await eventually(() => held.length).toBe(1);
  await driver.insertEntries([{ ...held[0].rows[0], body: JSON.stringify({ at, setup }) }]);
  held[0].release();
  await clients[1].requests.ask({ type: 'sync' });
  expect([tableOf(clients[1]).seats[0].standIn, movesIn(await entries(code))]).toEqual([null, []]);
});

test('a table is deleted a week after its last entry, and whoever still has it open is told', async () => {
  const { url, driver, entries, lines } = await serve({ times: { sweep: 20, heartbeat: 20 } });
  const [old, inUse] = [await gather(url, 'zoo', ['Mei', 'Sam']), await gather(url, 'zoo', ['Kit', 'Ann'])];
  const age = 'UPDATE abra_zoo_entries SET at = at - $1 WHERE code = $2 AND n <= $3';
  await driver.query(age, 8 * DAY_MS, inUse.code, 0);
  await driver.query(age, 8 * DAY_MS, old.code, 99);
  await eventually(() => old.clients[0].status.get().cause).toBe('no-table');
  expect([await entries(old.code), lines]).toEqual([[], []]);
  expect(stateOf(await open(url, inUse.code))).toBe('online');
});

test('the schema is migrated step by step, whole or not at all, and a newer one is left alone', async () => {
  const file = `${folder}/schema.sqlite`;
  const driver = await openDatabase(file);
  await driver.insertEntries([{ code: 'kept', n: 0, at: 0, body: '{}' }]);
  const step = "ALTER TABLE abra_zoo_entries ADD COLUMN note TEXT DEFAULT 'new'";
  await expect(migrate(driver, [...MIGRATIONS, [step, 'NONSENSE']])).rejects.toThrow('syntax');
  for (const _ of ['first', 'again']) await migrate(driver, [...MIGRATIONS, [step]]);
  expect(await driver.query('SELECT code, note FROM abra_zoo_entries')).toEqual([{ code: 'kept', note: 'new' }]);
  await driver.close();
  await expect(openDatabase(file)).rejects.toThrow('a newer release');
});

test('a bot whose thread crashes makes no move, tries again, and meanwhile the table is told', async () => {
  const worker = `${folder}/broken.mjs`;
  writeFileSync(worker, 'throw new Error("No weights.");');
  const { url, lines, entries } = await serve({ botWorker: pathToFileURL(worker), times: { tick: 10, botRetry: 10 } });
  const code = await createTable(url, { game: 'abra', seats: ['hard', 'human'] });
  const mei = await open(url, code);
  await mei.sit({ name: 'Mei' });
  await eventually(() => tableOf(mei).isBotStuck).toBe(true);
  expect(movesIn(await entries(code))).toEqual([]);
  expect(lines[0]).toMatchObject({ table: code, error: { message: 'The thread of a hard bot stopped.' } });

  const mended =
    "parentPort.on('message', ({ view }) => parentPort.postMessage(view.phase === 'drawing' ? 'draw blue' : 'decline'));";
  writeFileSync(`${worker}.new`, `import { parentPort } from 'node:worker_threads'; ${mended}`);
  renameSync(`${worker}.new`, worker);
  await eventually(() => tableOf(mei).isBotStuck).toBe(false);
  expect(movesIn(await entries(code))[0]).toBe('draw blue');
});
