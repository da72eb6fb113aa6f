import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { seededRandom } from '../../src/core/random.ts';
import { MAX_MOVES } from '../../src/core/record.ts';
import { HOSTING } from '../../src/games/registry.ts';
import { games } from '../../src/index.ts';
import { findTable, hostTable } from '../../src/online/client.ts';
import { createTable } from '../../src/online/index.ts';
import { socketBytes, tableBytes } from '../../src/server/memory.ts';
import {
  eventually,
  folder,
  gather,
  HASTY,
  healthOf,
  makeMove,
  NO_PINGS,
  open,
  player,
  playToEnd,
  rawSocket,
  seatNamed,
  serve,
  skip,
  start,
  stateOf,
  stepClock,
  tableOf,
} from './helpers.ts';

const HOUR_MS = 3_600_000;
const PAGE_BYTES = 4096;
const TWO = { game: 'zoo', seats: ['human', 'human'] };
const TIMED = { ...HASTY, ...NO_PINGS, away: 600_000 };

const causeOf = (client) => client.status.get().cause;
const timeLeft = (client) => tableOf(client).clock.endsAt - Date.now();

async function append({ driver, entries }, code, added) {
  const { length } = await entries(code);
  await driver.insertEntries(
    added.map((entry, index) => ({ code, n: length + index, at: Date.now(), body: JSON.stringify(entry) })),
  );
}

describe('a damaged table', () => {
  test('with a zeroed page fails alone, the log says which, and other tables’ clocks run', async () => {
    const database = `${folder}/zeroed.sqlite`;
    const first = await serve({ database });
    const { code, token } = await hostTable(first.url, 'zoo', { name: 'Mei' });
    const [entry] = await first.entries(code);
    await append(
      first,
      code,
      range(60).map((n) => ({ ...entry, id: `marker-${n};` })),
    );
    await first.stop();
    const bytes = readFileSync(database);
    const page = Math.floor(bytes.indexOf('marker-30;') / PAGE_BYTES) * PAGE_BYTES;
    writeFileSync(database, bytes.fill(0, page, page + PAGE_BYTES));

    const { url, lines } = await serve({ database, times: { ...TIMED, recovery: 5000, botThinking: 1e8 } });
    const { clients } = await gather(url, 'zoo', ['Kit', 'Ann']);
    await start(clients);
    skip(70_000);
    for (const _ of range(3)) expect(causeOf(await open(url, code, token))).toBe('damaged');
    await eventually(() => seatNamed(clients[1], 'Kit').standIn).toBe('time');
    expect(lines).toMatchObject([{ table: code, error: { message: expect.stringContaining('malformed') } }]);
    expect(await healthOf(url)).toBe(200);
  });

  test.each([
    ['a move that the rules refuse', JSON.stringify({ at: 0, seat: 0, moves: ['claim 9 lion'] })],
    ['text that is no JSON', '{"name":Secret lion'],
    ['an entry of the wrong shape', JSON.stringify({ at: 0, setup: { name: 'Secret' } })],
  ])('with %s is closed for those at it, and the log quotes none of it', async (_, body) => {
    const { url, driver, entries, lines } = await serve({ times: TIMED });
    const [{ code, clients }, other] = [await gather(url, 'zoo', ['Mei', 'Sam']), await gather(url, 'zoo', ['A', 'B'])];
    await Promise.all([start(clients), start(other.clients)]);
    await driver.insertEntries([{ code, n: (await entries(code)).length, at: Date.now(), body }]);
    await eventually(() => clients.map(causeOf)).toEqual(['damaged', 'damaged']);
    expect(await makeMove(other.clients[0])).toBeNull();
    expect(lines).toMatchObject([{ level: 'error', table: code, error: { frames: expect.any(Array) } }]);
    expect(JSON.stringify(lines)).not.toMatch(/Secret|lion|Mei/);
  });

  test('that is the public one gives way to a new one', async () => {
    const server = await serve();
    const { code } = await findTable(server.url, 'zoo');
    await append(server, code, [{ at: 0, seat: 0, moves: ['call'] }]);
    const found = [await findTable(server.url, 'zoo'), await findTable(server.url, 'zoo')];
    expect([found[0].code === code, found[1].code]).toEqual([false, found[0].code]);
  });
});

describe('a step of the machine’s clock', () => {
  test.each([-HOUR_MS, 120_000])(
    'by %i ms harms no timer, here or in a process that opens the table later',
    async (ms) => {
      const database = `${folder}/step${ms}.sqlite`;
      const { url, entries } = await serve({ database, times: TIMED });
      const { code, clients } = await gather(url, 'zoo', ['Mei', 'Sam']);
      await start(clients);
      const { length } = await entries(code);
      stepClock(ms);
      await eventually(async () => (await entries(code)).length).toBeGreaterThan(length);
      const later = await serve({ database, times: TIMED });
      for (const watcher of [await open(url, code), await open(later.url, code)]) {
        expect(seatNamed(watcher, 'Mei').standIn).toBeNull();
        expect(Math.abs(timeLeft(watcher) - 45_000)).toBeLessThan(25_000);
      }
      skip(70_000);
      await eventually(() => clients[1].match.get().moveCount).toBeGreaterThan(0);
    },
  );

  test('back, while the server is down, stalls no bot', async () => {
    const database = `${folder}/down.sqlite`;
    const first = await serve({ database, times: { ...TIMED, botThinking: 1e8 } });
    const { clients } = await gather(first.url, 'zoo', ['Mei']);
    await clients[0].addBot('easy');
    await start(clients);
    await makeMove(clients[0], ['draw', 'claim 1 lion']);
    await first.stop();
    stepClock(-HOUR_MS);
    await serve({ database, port: first.port, times: TIMED });
    await eventually(() => clients[0].match.get().moveCount).toBeGreaterThan(2);
  });
});

describe('what has no end', () => {
  test('a match is cut short before its record is full, and the table goes back to its lobby', async () => {
    const server = await serve({ times: TIMED });
    const { code, clients } = await gather(server.url, 'abra', ['Mei', 'Sam']);
    await start(clients);
    // Nobody scores while they decline every diploma.
    const reckless = (view) => games.abra.legalMoves(view).find((move) => /^(decline|draw|keep)/.test(move));
    const deal = range(256).flatMap((seed) => HOSTING.abra.shuffle(seededRandom(seed)));
    const moves = [];
    for (let { state } = games.abra.start({ players: 2, seed: 1, deal }); moves.length < MAX_MOVES - 5; ) {
      moves.push(reckless(games.abra.view(state, state.toAct)));
      state = games.abra.apply(state, moves.at(-1)).state;
    }
    const { at, setup, start: begun } = (await server.entries(code)).findLast((entry) => entry.start);
    const record = { ...begun.record, deal, moves };
    await append(server, code, [{ at, setup: { ...setup, matchNumber: 2 }, start: { ...begun, record } }]);

    const programs = await Promise.all(clients.map(({ token }) => player(server.url, code, { token })));
    for (const me of programs) {
      me.subscribe(
        ({ view, record }) => !record && view.toAct === me.seat && void me.move(reckless(view)).catch(() => {}),
      );
    }
    await eventually(() => tableOf(clients[0])).toMatchObject({ phase: 'lobby', isCalledOff: true, isCutShort: true });
    await eventually(() => programs[0].seen.at(-1).record?.moves.length).toBe(MAX_MOVES - 3);
    for (const me of programs) me.close();
    await start(clients);
    expect([tableOf(clients[0]).isCutShort, server.lines]).toEqual([false, []]);
  });

  test('a log of long names is read a page at a time, and refused past twice its limit', async () => {
    const pages = [];
    const wrap = (driver) => ({
      ...driver,
      async query(...args) {
        const rows = await driver.query(...args);
        pages.push(rows.length);
        return rows;
      },
    });
    const server = await serve({ wrap, limits: { logSize: 400_000 } });
    const causes = [];
    for (const length of [350, 1000]) {
      const { code, token } = await hostTable(server.url, 'zoo', { name: `M${'\u0301'.repeat(959)}` });
      const [entry] = await server.entries(code);
      await append(
        server,
        code,
        range(length).map(() => entry),
      );
      const client = await open(server.url, code, token);
      causes.push([stateOf(client), await client.rename({ name: 'Mei' })]);
    }
    expect(causes).toEqual([
      ['online', 'too-long'],
      ['failed', 'too-long'],
    ]);
    expect(Math.max(...pages)).toBe(100);
  });

  test('a socket that reads nothing is closed', async () => {
    const { url } = await serve({ hasRateLimits: false, limits: { unsentSize: 10_000 }, times: NO_PINGS });
    const { code, clients } = await gather(
      url,
      'zoo',
      range(6).map((n) => `${n}${'\u0301'.repeat(959)}`),
    );
    const { socket, ask } = await rawSocket(url);
    await ask({ type: 'open', code });
    await eventually(() => tableOf(clients[0]).watchers).toBe(1);
    const closed = once(socket, 'disconnect');
    socket.io.engine.transport.ws.pause();
    // The system's own buffers take some megabytes first.
    for (let count = 0; count < 3000 && tableOf(clients[0]).watchers > 0; count++) {
      socket.emit('request', { type: 'open', code, id: 'abcdefgh' }, () => {});
      await clients[0].requests.ask({ type: 'sync' });
    }
    await eventually(() => tableOf(clients[0]).watchers).toBe(0);
    socket.io.engine.transport.ws.resume();
    await closed;
  });
});

test('short of memory, new tables are refused first and then watchers, while seats return and play on', async () => {
  const memory = (tableBytes(5, 0) + socketBytes(2)) / 0.1;
  const { url } = await serve({ limits: { memory }, times: { tick: 10 } });
  const { code, clients } = await gather(url, 'zoo', ['Mei', 'Sam']);
  await start(clients);
  const watchers = [];
  while ((await createTable(url, TWO).catch(({ code }) => code)) !== 'server-full') {
    watchers.push(await open(url, code));
  }
  expect(new Set(watchers.map(stateOf))).toEqual(new Set(['online']));
  while (stateOf(watchers.at(-1)) === 'online') watchers.push(await open(url, code));
  expect(causeOf(watchers.at(-1))).toBe('server-full');
  expect(await playToEnd([await open(url, code, clients[0].token), clients[1]])).not.toBeNull();
});

test('what is no notice is ignored', async () => {
  let hear = null;
  const { url } = await serve({ wrap: (driver) => ({ ...driver, onNotice: (listener) => (hear = listener) }) });
  const { code, clients } = await gather(url, 'zoo', ['Mei']);
  const heard = [];
  clients[0].onReaction(({ reaction }) => heard.push(reaction));
  for (const text of ['hello', '{', 'null', '{"from":"x","notice":{"codes":7}}']) hear(text);
  for (const reaction of ['<b>', 'wow'])
    hear(JSON.stringify({ from: 'x', notice: { code, reaction: { seat: 0, reaction } } }));
  await eventually(() => heard).toEqual(['wow']);
});
