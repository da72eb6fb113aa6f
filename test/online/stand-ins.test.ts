import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { authorshipOf } from '../../src/core/authorship.ts';
import { GAME_IDS } from '../../src/core/rules.ts';
import { describeEvent as describeAbra } from '../../src/games/abra/describe.ts';
import { GAMES } from '../../src/games/registry.ts';
import { describeEvent as describeZoo } from '../../src/games/zoo/describe.ts';
import { createTable } from '../../src/online/index.ts';
import { MIGRATIONS } from '../../src/server/database/schema.ts';
import { profilesOf } from '../../src/ui/profiles.ts';
import {
  eventually,
  folder,
  gather,
  HASTY,
  makeMove,
  NO_PINGS,
  open,
  player,
  playToEnd,
  serve,
  skip,
  start,
  statesOf,
  tableOf,
} from './helpers.ts';

const TIMES = { ...HASTY, ...NO_PINGS, away: 1e8, standIn: 1e8 };
const DESCRIBE = { abra: describeAbra, zoo: describeZoo };
/** How the log words a choice, and not what follows from one. */
const DEED = / (?:played|claimed|called|drew|kept|used a|took diploma|said no to) /;

test.each(GAME_IDS)(
  'a stand-in’s moves in %s are its own, in the record and the log, through a restart',
  async (game) => {
    const database = `${folder}/${game}.sqlite`;
    const first = await serve({ database, times: TIMES });
    const { code, clients } = await gather(first.url, game, ['Mei', 'Sam']);
    await start(clients);
    skip(120_000);
    await eventually(() => clients[1].match.get().view.toAct).toBe(1);
    await first.stop();

    const { url } = await serve({ database, times: TIMES });
    const [mei, sam] = [await open(url, code, clients[0].token), await open(url, code, clients[1].token)];
    const record = await playToEnd([sam]);
    const movers = statesOf(record).slice(0, -1);
    expect(record.standIns).toEqual(movers.flatMap(({ toAct }, place) => (toAct === 0 ? [place] : [])));

    await eventually(() => mei.match.get().record.get()).toEqual(record);
    const lines = mei.match
      .get()
      .snapshot()
      .log.map((event) => DESCRIBE[game](event, profilesOf(record.seats, [0])));
    const doers = lines
      .filter((line) => DEED.test(line))
      .map((line) => line.split(DEED)[0].replace(/\p{Bidi_Control}/gu, ''));
    expect(new Set(doers)).toEqual(new Set(['Mei’s bot', 'Sam']));
    expect(lines.filter((line) => /called your/.test(line))).toEqual([]);
  },
);

test('the tally has no win for someone whose match a stand-in played', async () => {
  const { url } = await serve({ times: TIMES });
  const { clients } = await gather(url, 'zoo', ['Mei', 'Sam']);
  const [mei] = clients;
  await start(clients);
  for (const seat of [0, 1]) {
    await eventually(() => skip(120_000) ?? tableOf(mei).seats[seat].standIn).toBe('time');
  }
  await eventually(() => tableOf(mei).phase).toBe('over');
  expect(mei.match.get().view.winners).not.toEqual([]);
  await mei.rematch('zoo');
  expect(tableOf(mei).seats.map(({ wins }) => wins)).toEqual([0, 0]);
});

test('someone who takes their seat back keeps the moves that they make, and their win', async () => {
  const { url } = await serve({ times: TIMES });
  const { clients } = await gather(url, 'zoo', ['Mei', 'Sam']);
  const [mei, sam] = clients;
  await start(clients);
  await makeMove(mei, ['draw']);
  skip(120_000);
  await eventually(() => sam.match.get().view.toAct).toBe(1);
  await mei.back();
  const record = await playToEnd(clients);
  expect([record.standIns, authorshipOf(GAMES.zoo.engine, record)[1].standIn]).toEqual([[1], 0]);
  const { winners } = statesOf(record).at(-1);
  expect(tableOf(mei).seats.map(({ wins }) => wins)).toEqual([0, 1].map((seat) => Number(winners.includes(seat))));
});

test('a database from the first release opens, with its stand-in’s moves, and its match goes on', async () => {
  const { code, tokens, rows } = JSON.parse(readFileSync('test/fixtures/table-log-0.1.json', 'utf8'));
  const database = `${folder}/first-release.sqlite`;
  const first = await serve({ database });
  await first.driver.insertEntries(rows.map((entry, n) => ({ code, n, at: Date.now(), body: JSON.stringify(entry) })));
  await first.driver.query('DELETE FROM abra_zoo_migrations WHERE version > 1');
  await first.stop();

  const { url, driver } = await serve({ database, times: TIMES });
  expect(await driver.query('SELECT version FROM abra_zoo_migrations')).toHaveLength(MIGRATIONS.length);
  const clients = [await open(url, code, tokens[0]), await open(url, code, tokens[1])];
  expect(tableOf(clients[0])).toMatchObject({ phase: 'playing', host: 0, keptOut: [], isLocked: false });
  expect((await playToEnd(clients)).standIns).toEqual([0, 1]);
});

test('a program that has been blocked for longer than its socket lasts can still move', async () => {
  const { url } = await serve({ times: { away: 1e8 } });
  const code = await createTable(url, { game: 'zoo', seats: ['human', 'human'] });
  const [mei] = [await player(url, code, { name: 'Mei' }), await player(url, code, { name: 'Sam' })];
  await eventually(() => mei.seen.length).toBe(1);
  skip(17_000);
  await mei.move('draw');
  expect(mei.seen.at(-1).moveCount).toBe(1);
});
