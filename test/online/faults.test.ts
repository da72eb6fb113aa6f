import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'libsql';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { startServerProcess } from '../../scripts/harness/server-process.ts';
import { findPostgres, startPostgres } from '../../scripts/programs/postgres.ts';
import { range } from '../../src/core/lists.ts';
import { seededRandom } from '../../src/core/random.ts';
import { GAME_IDS } from '../../src/core/rules.ts';
import { bots, games } from '../../src/index.ts';
import { findTable } from '../../src/online/client.ts';
import { createTable } from '../../src/online/index.ts';
import { newPass } from '../../src/protocol/codes.ts';
import { MAX_TURN_SECONDS } from '../../src/protocol/table.ts';
import { openDatabase } from '../../src/server/database/open.ts';
import {
  eventually,
  folder,
  gather,
  HASTY,
  healthOf,
  makeMove,
  open,
  playToEnd,
  seatNamed,
  serve,
  site,
  start,
  stateOf,
  statesOf,
  tableOf,
} from './helpers.ts';

const SEED = Number(process.env.FAULT_SEED ?? 1);
const TABLES = 8;
const MOVES_BETWEEN_DISASTERS = 30;
const HOUR_MS = 3_600_000;

/** Delays, repeats and drops a client's messages. As on a real socket, one from the server is lost only with the socket. */
function spoil(client, random, counts) {
  const { socket } = client.requests;
  // Each kind of fault happens at least once.
  const happens = (fault, chance) => (random() < chance || counts[fault] === 0) && ++counts[fault];
  const [emit, onevent] = [socket.emit.bind(socket), socket.onevent.bind(socket)];
  socket.emit = (...message) => {
    const { id } = socket;
    const send = () => socket.id === id && emit(...message);
    if (happens('dropped', 0.004)) return;
    if (happens('delayed', 0.2)) setTimeout(send, 40 * random());
    else send();
    if (happens('repeated', 0.15)) setTimeout(send, 200 * random());
  };
  let inbox = Promise.resolve();
  socket.onevent = (packet) => {
    const { id } = socket;
    const [isCut, isLate, isDoubled] = [happens('cut', 0.008), happens('delayed', 0.1), happens('repeated', 0.1)];
    const delay = 30 * random();
    inbox = inbox.then(async () => {
      if (isLate) await sleep(delay);
      if (socket.id !== id) return;
      if (isCut) return void socket.io.engine.close();
      for (const _ of range(isDoubled ? 2 : 1)) onevent({ ...packet, data: [...packet.data] });
    });
  };
}

/** Plays a seat, and keeps all that it was shown and the answer to every move. It never tries a move twice. */
function playSeat(client, random, onAcknowledged) {
  const match = client.match.get();
  const [seen, acknowledged, refused] = [[], [], []];
  async function act() {
    const { view, moveCount } = match;
    seen.push({ view, moveCount });
    if (view.toAct !== view.seat) return;
    const move = bots[view.game].easy(view, random);
    const refusal = await match.submit(view.seat, [move], moveCount);
    if (refusal) {
      refused.push({ moveCount, refusal });
    } else {
      acknowledged.push({ moveCount, move });
      onAcknowledged();
    }
  }
  const acts = [act()];
  match.watch(() => acts.push(act()));
  return { match, seen, acknowledged, refused, acts };
}

async function playThroughFaults(database, processes, disastersFor) {
  const servers = await Promise.all(range(processes).map(() => startServerProcess({ database, site })));
  for (const server of servers) onTestFinished(() => server.kill());
  const counts = { delayed: 0, repeated: 0, dropped: 0, cut: 0 };

  const tables = await Promise.all(
    range(TABLES).map(async (table) => {
      const game = GAME_IDS[table % GAME_IDS.length];
      const code = await createTable(servers[0].url, { game, seats: ['human', 'human', 'human', 'easy'] });
      const clients = [];
      for (const seat of range(3)) {
        clients.push(await open(servers[(table + seat) % processes].url, code));
        spoil(clients[seat], seededRandom(SEED, table, seat), counts);
        expect(await clients[seat].sit({ name: `Guest${seat}` })).toBeNull();
      }
      for (const client of clients) await eventually(() => client.match.get()).not.toBeNull();
      return { game, code, clients };
    }),
  );

  // Beside them, one table waits on its clock, and one is to be damaged.
  const [timed, doomed] = [
    await gather(servers[0].url, 'zoo', ['Kit', 'Ann']),
    await gather(servers[0].url, 'zoo', ['Jo']),
  ];
  await timed.clients[0].setOptions({ turnSeconds: MAX_TURN_SECONDS, hints: true });
  await start(timed.clients);
  async function damage() {
    const driver = await openDatabase(database);
    const sql =
      'INSERT INTO abra_zoo_entries SELECT code, max(n) + 1, max(at), $2 FROM abra_zoo_entries WHERE code = $1 GROUP BY code';
    await driver.query(sql, doomed.code, 'Guest lion');
    await driver.close();
    await eventually(() => doomed.clients[0].status.get().cause).toBe('damaged');
  }

  // A disaster strikes at the very moment of an acknowledgement, with other tables' moves on their way.
  const steps = [HOUR_MS, -2 * HOUR_MS].map((ms) => () => servers[0].stepClock(ms));
  const disasters = [steps[0], ...disastersFor(servers), damage, steps[1]];
  let [sinceLast, striking] = [0, null];
  function onAcknowledged() {
    if (striking || ++sinceLast < MOVES_BETWEEN_DISASTERS || disasters.length === 0) return;
    striking = disasters
      .shift()()
      .then(() => ([sinceLast, striking] = [0, null]));
  }
  const played = tables.map(({ clients }, table) =>
    clients.map((client, seat) => playSeat(client, seededRandom(SEED, table, seat, 1), onAcknowledged)),
  );
  await expect
    .poll(() => played.flat().filter(({ match }) => !match.record.get()).length, {
      timeout: 240_000,
      message: 'unfinished seats',
    })
    .toBe(0);
  await Promise.all([striking, ...played.flat().flatMap(({ acts }) => acts)]);
  expect(disasters).toEqual([]);
  expect(Math.min(counts.delayed, counts.repeated)).toBeGreaterThan(20);

  await eventually(() => timed.clients.map(stateOf)).toEqual(['online', 'online']);
  expect(await makeMove(timed.clients[0])).toBeNull();
  const failures = servers.flatMap(({ output }) => output.match(/^.*A table failed.*$/gm) ?? []);
  expect(new Set(failures.map((line) => JSON.parse(line).table))).toEqual(new Set([doomed.code]));

  const driver = await openDatabase(database);
  onTestFinished(() => driver.close());
  const timeOuts = `SELECT n FROM abra_zoo_entries WHERE body LIKE '%"standIn":"time"%' AND code = $1`;
  expect(await driver.query(timeOuts, timed.code)).toEqual([]);
  for (const [index, { game, code, clients }] of tables.entries()) {
    const seats = played[index];
    const record = seats[0].match.record.get();
    const states = statesOf(record);
    const rows = await driver.query('SELECT body FROM abra_zoo_entries WHERE code = $1 ORDER BY n', code);
    const stored = rows.map(({ body }) => JSON.parse(body)).filter(({ moves }) => moves);
    expect(stored.flatMap(({ moves }) => moves)).toEqual(record.moves);
    for (const [seat, { match, seen, acknowledged, refused }] of seats.entries()) {
      expect(match.record.get()).toEqual(record);
      // The log has exactly the moves that this seat was told of: none lost, none doubled, and none that was refused.
      const own = stored.flatMap((entry, moveCount) =>
        entry.id && entry.seat === seat ? [{ moveCount, move: entry.moves[0] }] : [],
      );
      expect(acknowledged.sort((first, second) => first.moveCount - second.moveCount)).toEqual(own);
      // Moves wait out every fault here. One is refused only if a bot stood in and made it first.
      const isFair = ({ moveCount, refusal }) => refusal === 'stale' && !stored[moveCount].id;
      expect(refused.filter((each) => !isFair(each))).toEqual([]);
      for (const { view, moveCount } of seen) expect(view).toEqual(games[game].view(states[moveCount], seat));
    }
    for (const secret of [code, 'Guest', 'secret-word', ...clients.map(({ token }) => token)]) {
      for (const { output } of servers) expect(output).not.toContain(secret);
    }
  }
}

test('on SQLite, no fault, lock or kill -9 loses or doubles a move, or stops a table', { timeout: 300_000 }, () => {
  const file = `${folder}/faults.sqlite`;
  async function lock() {
    const other = new Database(file);
    other.exec('PRAGMA busy_timeout = 30000; BEGIN IMMEDIATE');
    await sleep(1700);
    other.exec('ROLLBACK');
  }
  return playThroughFaults(file, 1, ([{ restart }]) => [restart, lock, restart, restart]);
});

const initdb = findPostgres();
if (!initdb) console.warn('PostgreSQL is not installed, so its tests are left out.');

describe.skipIf(!initdb && !process.env.REQUIRE_ALL)('two processes on PostgreSQL', () => {
  let postgres = null;
  beforeAll(async () => {
    postgres = await startPostgres(initdb);
  });
  afterAll(() => postgres?.remove());

  test('lose and double no move when either is killed, or the database crashes', { timeout: 300_000 }, () =>
    playThroughFaults(postgres.url, 2, (servers) => [
      servers[0].restart,
      () => postgres.crash().then(postgres.start),
      servers[1].restart,
    ]),
  );

  const twoServers = (times) => Promise.all(range(2).map(() => serve({ database: postgres.url, times })));

  test('tell each other of moves and reactions at once, also after the database has restarted', async () => {
    const [first, second] = await twoServers({ heartbeat: 1e8, away: 1e8 });
    await postgres.crash();
    expect(await healthOf(first.url)).toBe(503);
    await postgres.start();
    const listeners = "SELECT pid FROM pg_stat_activity WHERE query LIKE 'LISTEN%' AND state = 'idle'";
    await eventually(async () => (await first.driver.query(listeners)).length).toBe(2);
    await first.driver.query("NOTIFY abra_zoo, 'hello'");

    const { clients } = await gather(first.url, 'zoo', ['Mei', 'Sam'], { Sam: second.url });
    const heard = [];
    for (const client of clients) client.onReaction(({ reaction }) => heard.push(reaction));
    await start(clients);
    await Promise.all([makeMove(clients[0], ['draw', 'claim 1 lion']), clients[0].react('wow')]);
    await eventually(() => [clients[1].match.get().moveCount, heard]).toEqual([2, ['wow', 'wow']]);
  });

  // Until their first heartbeats, each takes the other for dead.
  test.each([
    ['with', HASTY.heartbeat],
    ['before', 1e8],
  ])('agree on a stand-in’s moves, and on a seat that has moved, %s their heartbeats', async (_, heartbeat) => {
    const [first, second] = await twoServers({ ...HASTY, heartbeat, away: 600_000, botBackup: 0 });
    const { code, clients } = await gather(first.url, 'zoo', ['Mei', 'Sam'], { Sam: second.url });
    const [mei, sam] = clients;
    await start(clients);
    const [pass, phone] = [newPass(), await open(second.url, code)];
    await mei.offerSeat(pass);
    await mei.leave();
    await eventually(() => sam.match.get().view.toAct).toBe(1);
    expect(await phone.takeSeat(pass)).toBeNull();
    await eventually(() => mei.match.get().mine).toEqual([]);
    const record = await playToEnd([phone, sam]);
    await eventually(() => mei.match.get().record.get()).toEqual(record);
    expect(record.standIns).toEqual([0, 1]);
  });

  test('seat strangers together, whichever process they ask', async () => {
    const servers = await twoServers({ publicLobbyWait: 600_000, away: 600_000 });
    const keys = await Promise.all(range(8).map((index) => findTable(servers[index % 2].url, 'zoo')));
    const codes = keys.map(({ code }) => code);
    expect([...new Set(codes)].map((code) => codes.filter((each) => each === code).length)).toEqual([4, 4]);
  });

  test('notice who has gone with a process that was killed, and count each other’s watchers', async () => {
    const doomed = await startServerProcess({ database: postgres.url, site });
    onTestFinished(() => doomed.kill());
    const { url } = await serve({ database: postgres.url, times: { ...HASTY, processDead: 3000, recovery: 1000 } });
    const { code, clients } = await gather(url, 'zoo', ['Mei', 'Sam'], { Sam: doomed.url });
    await Promise.all([open(url, code), open(doomed.url, code)]);
    await eventually(() => [tableOf(clients[0]).watchers, seatNamed(clients[0], 'Sam').isAway]).toEqual([2, false]);
    await doomed.kill();
    await eventually(() => [tableOf(clients[0]).watchers, seatNamed(clients[0], 'Sam').isAway]).toEqual([1, true]);
  });

  test('refuse a move aloud when the database will not store it, and delete old tables', async () => {
    const { url, driver, entries } = await serve({ database: postgres.url, times: { sweep: 50 } });
    const { code, clients } = await gather(url, 'zoo', ['Mei', 'Sam']);
    await start(clients);
    await driver.query(`CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
      CREATE TRIGGER no_room BEFORE INSERT ON abra_zoo_entries EXECUTE FUNCTION no_room()`);
    expect(await makeMove(clients[0], ['draw'])).toBe('unavailable');
    await driver.query('DROP TRIGGER no_room ON abra_zoo_entries');
    expect(await makeMove(clients[0], ['draw'])).toBeNull();
    await driver.query('UPDATE abra_zoo_entries SET at = 0 WHERE code = $1', code);
    await eventually(() => entries(code)).toEqual([]);
  });
});
