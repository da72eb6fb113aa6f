import { expect, test } from 'vitest';
import { freePort } from '../../scripts/harness/free-port.ts';
import { parseRecord } from '../../src/core/parse-record.ts';
import { GAME_IDS } from '../../src/core/rules.ts';
import { games } from '../../src/index.ts';
import { createTable, joinTable } from '../../src/online/index.ts';
import { easyMove, eventually, folder, player, serve, statesOf } from './helpers.ts';

const TWO = { game: 'zoo', seats: ['human', 'human'] };

async function seatTwo(url) {
  const code = await createTable(url, TWO);
  return { code, mei: await player(url, code, { name: 'Mei' }), sam: await player(url, code, { name: 'Sam' }) };
}

test.each(GAME_IDS)('programs play %s to the end, and see what the library shows their seats', async (game) => {
  const { url, lines } = await serve();
  const code = await createTable(url, { game, seats: ['human', 'hard', 'human'] });
  const mei = await player(url, code, { name: 'Mei' });
  const watcher = await player(url, code.toLowerCase(), { watch: true });
  expect([mei.seat, watcher.seat, mei.seen]).toEqual([0, null, []]);
  const sam = await player(url, code, { name: 'Sam' });
  expect([sam.seat, sam.seen.length]).toEqual([2, 1]);

  const moves = [];
  for (const me of [mei, sam]) {
    me.subscribe(({ view, record }) => {
      if (view.toAct === me.seat) moves.push(me.move(easyMove(view)));
      // The last move is still to be settled then.
      if (record) me.close();
    });
  }
  for (const me of [mei, sam, watcher]) await eventually(() => me.seen.at(-1)?.record).toBeTruthy();
  await Promise.all(moves);

  const { record } = mei.seen.at(-1);
  expect(parseRecord(record)).toEqual(record);
  expect(record).toMatchObject({ format: 1, game, seats: [{ name: 'Mei' }, { player: 'hard' }, { name: 'Sam' }] });
  const states = statesOf(record);
  for (const me of [mei, sam, watcher]) {
    expect(me.seen).toEqual(
      states.map((state, moveCount) => ({
        moveCount,
        view: games[game].view(state, me.seat),
        record: moveCount === record.moves.length ? record : null,
      })),
    );
  }
  expect(lines).toEqual([]);
});

test('a move that is refused names the cause, and changes nothing', async () => {
  const { url, entries } = await serve();
  const code = await createTable(url, TWO);
  const mei = await player(url, code, { name: 'Mei' });
  await expect(mei.move('draw')).rejects.toMatchObject({ code: 'not-started' });
  const [sam, watcher] = [await player(url, code, { name: 'Sam' }), await player(url, code, { watch: true })];

  await expect(sam.move('draw')).rejects.toThrow('not your turn');
  await expect(watcher.move('draw')).rejects.toThrow('spectator');
  await expect(mei.move('call')).rejects.toThrow('illegal. The rules do not allow "call" now.');
  await expect(mei.move(7)).rejects.toMatchObject({ code: 'malformed' });
  await expect(mei.move('x'.repeat(100_000))).rejects.toMatchObject({ code: 'too-big' });
  expect((await entries(code)).filter(({ moves }) => moves)).toEqual([]);

  const twice = await Promise.allSettled([mei.move('draw'), mei.move('draw')]);
  expect(twice).toMatchObject([{ status: 'fulfilled' }, { reason: { code: 'stale' } }]);
  await mei.move('claim 1 lion');
  await sam.move('call');
  expect((await entries(code)).flatMap(({ moves }) => moves ?? [])).toEqual(['draw', 'claim 1 lion', 'call']);
  mei.close();
  await expect(mei.move('draw')).rejects.toMatchObject({ code: 'closed' });
});

test('a table that cannot be made or joined says why', async () => {
  const { url } = await serve();
  await expect(createTable(url, { ...TWO, game: 'chess' })).rejects.toThrow(/"game".*"abra"/);
  await expect(createTable(url, { ...TWO, seats: ['human', 'genius'] })).rejects.toThrow(/"seats.1".*"master"/);
  await expect(createTable(url, { ...TWO, seats: ['human'] })).rejects.toThrow('It takes 2 to 6, not 1.');
  await expect(createTable('127.0.0.1:4173', TWO)).rejects.toThrow('must start with http://');

  const code = await createTable(url, TWO);
  const refusalOf = (...args) => joinTable(url, ...args).catch((error) => error.code);
  expect(await refusalOf('BBBBBB', { name: 'Mei' })).toBe('no-table');
  expect(await refusalOf('B'.repeat(50_000), { name: 'Mei' })).toBe('no-table');
  expect(await refusalOf('B'.repeat(100), { name: 'Mei' })).toBe('no-table');
  for (const name of ['', ' \u200b\u3164', 'M'.repeat(25)]) expect(await refusalOf(code, { name })).toBe('bad-name');
  expect(await refusalOf(code, {})).toBe('bad-name');
  for (const name of ['Mei', 'Sam']) await player(url, code, { name });
  expect(await refusalOf(code, { name: 'Late' })).toBe('started');
});

test.concurrent('a server that is not there is an error, not a wait for ever', async () => {
  const url = `http://127.0.0.1:${await freePort()}`;
  const outcomes = await Promise.allSettled([createTable(url, TWO), joinTable(url, 'BBBBBB', { watch: true })]);
  expect(outcomes.map(({ reason }) => reason.code)).toEqual(['unreachable', 'unreachable']);
});

test('a wrong token is refused, and does not lock the real player out', async () => {
  const { url } = await serve();
  const { code, mei } = await seatTwo(url);
  for (const token of ['', 'short', 'f'.repeat(32), `${mei.token}0`]) {
    await expect(joinTable(url, code, { token })).rejects.toMatchObject({ code: 'wrong-token' });
  }
  await mei.move('draw');
  mei.close();
  const again = await player(url, code, { token: mei.token });
  expect([again.seat, again.token, again.seen]).toEqual([0, mei.token, [mei.seen.at(-1)]]);
  await again.move('claim 1 lion');
});

test('a move that is made while the server is down waits for the next one, and is made once', async () => {
  const database = `${folder}/deploy.sqlite`;
  const first = await serve({ database });
  const { code, mei, sam } = await seatTwo(first.url);
  await mei.move('draw');
  await first.stop();
  const claimed = mei.move('claim 1 lion');
  const { entries } = await serve({ database, port: first.port });
  await claimed;
  await eventually(() => sam.seen.at(-1).moveCount).toBe(2);
  await sam.move('call');
  expect((await entries(code)).flatMap(({ moves }) => moves ?? [])).toEqual(['draw', 'claim 1 lion', 'call']);
});
