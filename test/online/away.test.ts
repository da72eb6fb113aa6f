import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openTable } from '../../src/online/page-client.ts';
import {
  eventually,
  gather,
  HASTY,
  makeMove,
  NO_PINGS,
  open,
  playToEnd,
  proxyTo,
  seatNamed,
  serve,
  skip,
  start,
  stateOf,
  tableOf,
} from './helpers.ts';

async function phoneAtTable(url) {
  const proxy = await proxyTo(url);
  const { code, clients } = await gather(url, 'zoo', ['Mei', 'Sam']);
  vi.stubGlobal('document', new EventTarget()).stubGlobal('window', new EventTarget());
  const phone = openTable(proxy.url, code, clients[1].token);
  onTestFinished(() => {
    phone.close();
    vi.unstubAllGlobals();
  });
  await eventually(() => stateOf(phone)).toBe('online');
  clients[1].close();
  return { proxy, host: clients[0], phone };
}

test.each([
  ['is unlocked', () => document.dispatchEvent(new Event('visibilitychange'))],
  ['finds a network', () => window.dispatchEvent(new Event('online'))],
])('a phone that missed the start does not wait out its back-off when it %s', async (_, wake) => {
  const { proxy, host, phone } = await phoneAtTable((await serve()).url);
  phone.requests.socket.io.reconnectionDelay(1e6).reconnectionDelayMax(1e6);
  proxy.cut();
  await eventually(() => stateOf(phone)).toBe('offline');
  await start([host]);
  wake();
  await eventually(() => phone.match.get()?.mine).toEqual([1]);
  expect([stateOf(phone), phone.match.get().snapshot().beats.length]).toEqual(['online', 1]);
});

test('a socket that died in its sleep is replaced, and does not block the return', async () => {
  const { proxy, host, phone } = await phoneAtTable((await serve({ times: NO_PINGS })).url);
  await start([host, phone]);
  const match = phone.match.get();
  const updates = [];
  match.watch((update) => updates.push(update));
  proxy.freeze();
  await makeMove(host, ['draw', 'claim 1 lion']);
  document.dispatchEvent(new Event('visibilitychange'));
  await eventually(() => updates).toEqual([{ from: 2, moveCount: 2, beats: [] }]);
  expect(match.snapshot().log.map(({ type }) => type)).toEqual(['dealt', 'cardAdded', 'claimed']);
  expect(await makeMove(phone, ['call'])).toBeNull();
});

test('a second tab gets every message, and either tab can move', async () => {
  const { url } = await serve();
  const { code, clients } = await gather(url, 'zoo', ['Mei', 'Sam']);
  const tabs = [clients[0], await open(url, code, clients[0].token)];
  await start([...clients, tabs[1]]);
  expect((await Promise.all(tabs.map((tab) => makeMove(tab, ['draw'])))).sort()).toEqual([null, 'stale']);
  expect(await makeMove(tabs[1], ['claim 1 lion'])).toBeNull();
  await eventually(() => tabs[0].match.get().snapshot()).toEqual(tabs[1].match.get().snapshot());
});

test('a socket is never quiet for long enough that a proxy would drop it', async () => {
  const { url } = await serve({ times: { ping: 400 } });
  const proxy = await proxyTo(url);
  await gather(proxy.url, 'zoo', ['Mei']);
  // A ping is all that passes at a table where nothing happens.
  for (let pings = 0; pings < 2; pings++) {
    const before = proxy.bytesToClients;
    await eventually(() => proxy.bytesToClients).toBeGreaterThan(before);
  }
  const { clients } = await gather((await serve()).url, 'zoo', ['Mei']);
  expect(clients[0].requests.socket.io.engine._pingInterval).toBeLessThanOrEqual(15_000);
});

test('when the host leaves or is long away, another can start', async () => {
  const { url } = await serve({ times: HASTY });
  const { code, clients } = await gather(url, 'zoo', ['Mei', 'Sam', 'Kit', 'Ann']);
  const [mei, sam, kit] = clients;
  await mei.leave();
  await eventually(() => tableOf(kit).host).toBe(1);
  sam.close();
  await eventually(() => tableOf(kit).host).toBe(2);
  expect(seatNamed(kit, 'Sam').isAway).toBe(true);
  expect(await kit.start()).toBeNull();
  await open(url, code, sam.token);
  await eventually(() => tableOf(kit).host).toBe(1);
});

test('a bot plays for someone who is away, visibly, until they return', async () => {
  const { url, entries } = await serve({ times: HASTY });
  const { code, clients } = await gather(url, 'zoo', ['Mei', 'Sam']);
  const [mei, sam] = clients;
  await start(clients);
  mei.close();
  await eventually(() => sam.match.get().view.toAct).toBe(1);
  expect(seatNamed(sam, 'Mei')).toMatchObject({ player: 'human', isAway: true, standIn: 'away' });

  const back = await open(url, code, mei.token);
  await eventually(() => seatNamed(sam, 'Mei')).toMatchObject({ isAway: false, standIn: null });
  const { length } = await entries(code);
  await playToEnd([back, sam]);
  expect((await entries(code)).slice(length).filter(({ moves, id }) => moves && !id)).toEqual([]);
});

test('one idle player stalls nobody: a bot plays once their time is up, until they say that they are back', async () => {
  const { url } = await serve({ times: { ...HASTY, ...NO_PINGS } });
  const { clients } = await gather(url, 'zoo', ['Mei', 'Sam']);
  const [mei, sam] = clients;
  await start(clients);
  skip(120_000);
  await eventually(() => sam.match.get().view.toAct).toBe(1);
  expect(seatNamed(sam, 'Mei')).toMatchObject({ isAway: false, standIn: 'time' });
  await mei.back();
  expect(seatNamed(mei, 'Mei').standIn).toBeNull();
});

test('a move of their own takes the seat back, with a whole clock', async () => {
  const { url } = await serve({ times: { ...HASTY, ...NO_PINGS, botThinking: 1e6 } });
  const { clients } = await gather(url, 'zoo', ['Mei', 'Sam']);
  const [mei] = clients;
  await start(clients);
  skip(120_000);
  await eventually(() => seatNamed(mei, 'Mei').standIn).toBe('time');
  expect(tableOf(mei).clock).toBeNull();
  const movedAt = Date.now();
  await makeMove(mei, ['draw']);
  await eventually(() => seatNamed(mei, 'Mei').standIn).toBeNull();
  expect(tableOf(mei).clock.endsAt).toBeGreaterThan(movedAt + 60_000);
});

test('a bot finishes the match for someone who leaves, and the rematch goes on without them', async () => {
  const { url } = await serve({ times: HASTY });
  const { clients } = await gather(url, 'zoo', ['Mei', 'Sam']);
  const [mei, sam] = clients;
  await start(clients);
  await mei.leave();
  await playToEnd([sam]);
  await sam.rematch('zoo');
  expect(tableOf(sam).seats).toMatchObject([{ name: 'Sam' }]);
});

test('a match waits while everyone is away, and their clock starts afresh', async () => {
  const { url, entries } = await serve({ times: { ...HASTY, ...NO_PINGS, standIn: 600_000 } });
  const { code, clients } = await gather(url, 'zoo', ['Mei', 'Sam']);
  const screen = await open(url, code);
  await start(clients);
  for (const client of clients) client.close();
  await eventually(() => tableOf(screen).seats.map(({ isAway }) => isAway)).toEqual([true, true]);
  skip(3_600_000);
  await sleep(100);
  const returnedAt = Date.now();
  const mei = await open(url, code, clients[0].token);
  await eventually(() => tableOf(mei).clock?.endsAt).toBeGreaterThanOrEqual(returnedAt + 60_000);
  expect(tableOf(mei).seats.map(({ standIn }) => standIn)).toEqual([null, null]);
  expect((await entries(code)).filter(({ moves }) => moves)).toEqual([]);
});

test('someone who has left and still watches is not seated again when their process is taken for dead', async () => {
  const { url, driver, entries } = await serve({ times: { ...HASTY, botThinking: 600_000 } });
  const { code, clients } = await gather(url, 'zoo', ['Mei', 'Sam']);
  await start(clients);
  await clients[1].leave();
  const log = await entries(code);
  const { at, setup } = log.at(-1);
  const seats = setup.seats.with(1, { ...setup.seats[1], via: null });
  const body = JSON.stringify({ at, setup: { ...setup, seats } });
  await driver.insertEntries([{ code, n: log.length, at: Date.now(), body }]);
  await eventually(async () => (await entries(code)).length).toBe(log.length + 2);
  expect((await entries(code)).at(-1).setup.seats[1]).toMatchObject({ standIn: 'left', via: expect.any(String) });
});
