import { expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { seededRandom } from '../../src/core/random.ts';
import { GAME_IDS } from '../../src/core/rules.ts';
import { HOSTING } from '../../src/games/registry.ts';
import { games } from '../../src/index.ts';
import { createTable } from '../../src/online/index.ts';
import { holderOf, newCode } from '../../src/server/secrets.ts';
import { addSeat, emptySetup, started } from '../../src/server/table/seats.ts';
import { randomGame } from '../engines/random-play.ts';
import { TWINS } from '../engines/twins.ts';
import {
  easyMove,
  eventually,
  folder,
  gather,
  player,
  playToEnd,
  rawSocket,
  serve,
  start,
  statesOf,
} from './helpers.ts';

const PLAYERS = 3;
const tokenOf = (viewer) => `${viewer}`.padEnd(32, 'x');

/** Writes a table with this deal straight into the log. */
async function lay(driver, game, seed, deal) {
  const lobby = range(PLAYERS).reduce((setup) => addSeat(setup, 'human'), emptySetup('fixed', game, 0));
  const seats = lobby.seats.map((seat) => ({ ...seat, name: `P${seat.id}`, holder: holderOf(tokenOf(seat.id)) }));
  const record = { format: 1, game, seed, deal, seats: seats.map(({ name, player }) => ({ name, player })), moves: [] };
  const entry = {
    at: 0,
    setup: started({ ...lobby, seats }),
    start: { record, holders: seats.map(({ holder }) => holder) },
  };
  const code = newCode();
  await driver.insertEntries([{ code, n: 0, at: Date.now(), body: JSON.stringify(entry) }]);
  return { code, record };
}

/** Every byte that one viewer is sent: from the first snapshot, through refused probes, to a second tab's snapshot. */
async function transcript({ url, driver }, game, seed, { deal, moves }, { viewer, role }, probes) {
  const { code, record } = await lay(driver, game, seed, deal);
  const states = statesOf({ ...record, moves });
  const stage = role === 'hand' ? await rawSocket(url) : null;
  await stage?.ask({ type: 'open', code, role: 'stage' });
  const enter = async (seat) => {
    const socket = await rawSocket(url, { token: tokenOf(seat) });
    await socket.ask({ type: 'open', code, role });
    // Settles after the entry that says that they have come.
    await socket.ask({ type: 'back' });
    return socket;
  };
  const sockets = [];
  for (const seat of range(PLAYERS)) sockets.push(await enter(seat));
  const own = sockets[viewer] ?? (await enter(null));
  for (const [moveCount, move] of moves.entries()) {
    const [{ toAct }, next] = states.slice(moveCount);
    // A probe asks for the next seat's cards: behind a move that ends one's own turn, or out of turn.
    for (const probe of next.toAct === viewer ? [] : probes.slice(moveCount % 7).slice(0, 1)) {
      const batch = toAct === viewer ? [move, probe] : [probe];
      expect((await own.ask({ type: 'move', match: 1, moveCount, moves: batch })).refusal).toMatch(/^not-/);
    }
    expect(await sockets[toAct].ask({ type: 'move', match: 1, moveCount, moves: [move] })).toEqual({});
    await stage?.ask({ type: 'shown', match: 1, moveCount: moveCount + 1 });
    await own.ask({ type: 'sync' });
  }
  const secondTab = await enter(viewer);
  await own.ask({ type: 'sync' });
  const text = [...own.frames, ...secondTab.frames].join('\n').replaceAll(code, 'CODE');
  for (const { socket } of [...sockets, own, secondTab]) socket.close();
  stage?.socket.close();
  return text;
}

const DEVICES = GAME_IDS.flatMap((game) => ['table', 'hand'].map((role) => [role, game]));

test.each(DEVICES)(
  'all that a %s is sent in %s, with a seat or without, is the same whatever is hidden',
  async (role, game) => {
    const server = await serve({ hasRateLimits: false, times: { tick: 1e8 } });
    const random = seededRandom(5);
    for (const [seed, viewer] of [0, 1, 2, null, 0, null].entries()) {
      const deal = HOSTING[game].shuffle(random);
      const whole = randomGame(games[game], { players: PLAYERS, seed, deal });
      const cut = Math.min(8 + 9 * seed, whole.moves.length - 1);
      const begun = { states: whole.states.slice(0, cut + 1), moves: whole.moves.slice(0, cut) };
      const twin = TWINS[game](begun, viewer, random);
      expect(twin.deal).not.toEqual(deal.slice(0, twin.deal.length));

      const probes = whole.moves.filter((move) => !move.startsWith('claim'));
      const sent = await transcript(server, game, seed, { deal, moves: begun.moves }, { viewer, role }, probes);
      expect(sent.match(/^2\["moves"/gm).length).toBe(cut);
      expect(sent.match(/^2\["onStage",\{/gm)?.length).toBe(role === 'hand' ? cut : undefined);
      expect(await transcript(server, game, seed + 100, twin, { viewer, role }, probes)).toBe(sent);
    }
  },
);

test.each(GAME_IDS)('the seed in a record of %s deals nothing', async (game) => {
  const { clients } = await gather((await serve()).url, game, ['Mei', 'Sam']);
  await start(clients);
  const record = await playToEnd(clients);
  const views = (seed) => statesOf({ ...record, seed }).map((state) => games[game].view(state, 0));
  expect(views(0)).toEqual(views(record.seed));
});

test('a long match of Abra gets a shuffle for every exam, and survives a restart', async () => {
  const database = `${folder}/long.sqlite`;
  const first = await serve({ database });
  const code = await createTable(first.url, { game: 'abra', seats: ['human', 'human'] });
  const players = [await player(first.url, code, { name: 'Mei' }), await player(first.url, code, { name: 'Sam' })];
  // Nobody scores while they decline every diploma.
  const reckless = (view) => games.abra.legalMoves(view).find((move) => /^(decline|draw|keep)/.test(move));
  for (const me of players) {
    me.subscribe(({ view }) => view.toAct === me.seat && me.move(view.exam < 18 ? reckless(view) : easyMove(view)));
  }
  await eventually(() => players[0].seen.at(-1).view.exam).toBeGreaterThan(9);
  await first.stop();
  await serve({ database, port: first.port });
  await eventually(() => players[0].seen.at(-1).record).toBeTruthy();

  const { record, view } = players[0].seen.at(-1);
  expect(record.deal.length).toBeGreaterThanOrEqual(view.exam);
  expect(new Set(record.deal.map((piles) => JSON.stringify(piles))).size).toBe(record.deal.length);
  expect(games.abra.view(statesOf({ ...record, seed: 1 }).at(-1), 0)).toEqual(view);
});

test('no token is stored, and no token or hash is sent to anyone', async () => {
  const { url, entries } = await serve();
  const { code, clients } = await gather(url, 'zoo', ['Mei', 'Sam']);
  const watcher = await rawSocket(url);
  await watcher.ask({ type: 'open', code });
  await start(clients);
  await playToEnd(clients);
  await watcher.ask({ type: 'sync' });
  for (const { token } of clients) {
    expect(JSON.stringify(await entries(code))).toContain(holderOf(token));
    expect(JSON.stringify(await entries(code))).not.toContain(token);
    expect(watcher.frames.join()).not.toMatch(new RegExp(`${token}|${holderOf(token)}`));
  }
});
