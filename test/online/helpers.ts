import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { io } from 'socket.io-client';
import { afterAll, expect, onTestFinished } from 'vitest';
import { startProxy } from '../../scripts/harness/tcp-proxy.ts';
import { bots, games } from '../../src/index.ts';
import { hostTable, TableClient } from '../../src/online/client.ts';
import { joinTable } from '../../src/online/index.ts';
import { newToken } from '../../src/online/request-socket.ts';
import { PROTOCOL } from '../../src/protocol/messages.ts';
import { openDatabase } from '../../src/server/database/open.ts';
import { createLog } from '../../src/server/log.ts';
import { createGameServer } from '../../src/server/server.ts';

/** Holds a page to serve, and the tests' SQLite files in a folder beside it. */
export const folder = mkdtempSync(join(tmpdir(), 'abra-zoo-'));
export const site = mkdtempSync(join(folder, 'site-'));
writeFileSync(join(site, 'index.html'), '<head></head>');
afterAll(() => rmSync(folder, { recursive: true, force: true }));

/** Times at which someone's absence is noticed at once. Nothing here makes a test wait for a time not to pass. */
export const HASTY = { tick: 10, heartbeat: 50, away: 100, standIn: 100, recovery: 0, botThinking: -60_000 };

function shift(clock, ms) {
  const { now } = clock;
  clock.now = () => now.call(clock) + ms;
  onTestFinished(() => {
    clock.now = now;
  });
}

/** Steps the machine's clock, as a time server may. No time passes. */
export const stepClock = (ms) => shift(Date, ms);

/** Lets time pass for every clock, and leaves timers as they are. */
export function skip(ms) {
  for (const clock of [Date, performance]) shift(clock, ms);
}

/** Pings and their deadlines go by the wall clock, which `skip` moves. */
export const NO_PINGS = { ping: 1e8 };

export const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 10 });

/** A server in this process, which ends with the test. `wrap` may put faults into its database. */
export async function serve({ database = ':memory:', port = 0, wrap = (driver) => driver, ...options } = {}) {
  const driver = await openDatabase(database);
  const lines = [];
  const server = createGameServer({
    site,
    database: wrap(driver),
    botWorker: pathToFileURL('src/cli/bot-worker.ts'),
    trustedProxies: 0,
    hasRateLimits: true,
    log: createLog('warn', { write: (line) => lines.push(JSON.parse(line)) }),
    ...options,
  });
  const address = await server.listen('127.0.0.1', port);
  let stopped = null;
  const stop = () => (stopped ??= server.stop());
  onTestFinished(stop);
  const entries = async (code) =>
    (await driver.query('SELECT body FROM abra_zoo_entries WHERE code = $1 ORDER BY n', code)).map(({ body }) =>
      JSON.parse(body),
    );
  return { url: `http://127.0.0.1:${address.port}/`, port: address.port, driver, lines, entries, stop };
}

export const healthOf = async (url) => (await fetch(`${url}healthz`)).status;

export async function proxyTo(url) {
  const proxy = await startProxy(url);
  onTestFinished(proxy.close);
  return proxy;
}

/** The page's client, once it has reached the table or failed to. */
export async function open(url, code, token = newToken(), role = 'table') {
  const client = new TableClient(url, code, token, role);
  onTestFinished(() => client.close());
  await eventually(() => stateOf(client)).not.toBe('connecting');
  return client;
}

export const stateOf = (client) => client.status.get().state;
export const tableOf = (client) => client.table.get();
export const namesAt = (client) => tableOf(client).seats.map(({ name }) => name);
export const seatNamed = (client, name) => tableOf(client).seats.find((seat) => seat.name === name);

/** A table for friends with these people seated, the first as its host. `urls` gives some of them another way in. */
export async function gather(url, game, names, urls = {}) {
  const [first, ...others] = names;
  const { code, token } = await hostTable(url, game, { name: first, face: 'witch' });
  const clients = [await open(urls[first] ?? url, code, token)];
  for (const name of others) {
    clients.push(await open(urls[name] ?? url, code));
    expect(await clients.at(-1).sit({ name })).toBeNull();
  }
  for (const client of clients) await eventually(() => namesAt(client)).toEqual(names);
  return { code, clients };
}

export async function start(clients) {
  const number = tableOf(clients[0]).matchNumber + 1;
  expect(await clients.find((client) => tableOf(client).me === tableOf(client).host).start()).toBeNull();
  for (const client of clients) await eventually(() => client.match.get()?.number).toBe(number);
}

export const easyMove = (view) => bots[view.game].easy(view, Math.random);

export function makeMove(client, moves = [easyMove(client.match.get().view)]) {
  const match = client.match.get();
  return match.submit(match.mine[0], moves, match.moveCount);
}

/** Plays these clients' seats until the match is over. Resolves to its record. */
export async function playToEnd(clients) {
  for (const client of clients) {
    const match = client.match.get();
    const act = () => match.view.toAct === match.mine[0] && makeMove(client);
    match.watch(act);
    act();
  }
  for (const client of clients) await eventually(() => tableOf(client).phase).toBe('over');
  return clients[0].match.get().record.get();
}

/** A program's client, which ends with the test. `seen` has all that it has been told. */
export async function player(url, code, joining) {
  const me = await joinTable(url, code, joining);
  onTestFinished(me.close);
  const seen = [];
  me.subscribe((progress) => seen.push(progress));
  return Object.assign(me, { seen });
}

/** The library's state after each number of a record's moves. */
export function statesOf({ game, seats, seed, options, deal, moves }) {
  const states = [games[game].start({ players: seats.length, seed, options, deal }).state];
  for (const move of moves) states.push(games[game].apply(states.at(-1), move).state);
  return states;
}

/** A socket without the client's good manners. `frames` has every message that it is sent, as text. */
export async function rawSocket(url, auth = {}, extraHeaders = {}) {
  const socket = io(url, {
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    extraHeaders,
    auth: { protocol: PROTOCOL, token: newToken(), ...auth },
  });
  onTestFinished(() => void socket.close());
  const refusal = await new Promise((resolve) => {
    socket.on('connect', () => resolve(null)).on('connect_error', ({ message }) => resolve(message));
  });
  const frames = [];
  socket.io.engine.on('data', (frame) => frames.push(frame));
  const send = (message) => socket.emitWithAck('request', message);
  let asked = 0;
  const ask = (body) => send({ id: `${auth.token?.slice(0, 8) ?? socket.id}-${asked++}`, ...body });
  return { socket, refusal, frames, send, ask };
}
