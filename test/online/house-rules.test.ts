import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTable } from '../../src/online/index.ts';
import {
  easyMove,
  eventually,
  folder,
  gather,
  open,
  player,
  playToEnd,
  serve,
  start,
  statesOf,
  tableOf,
} from './helpers.ts';

const RULES = { abra: { goal: 10, openTops: true }, zoo: { limit: 10, specials: false } };

test('a program’s table has its house rules, the right box, and bots that play to its end', async () => {
  const { url, lines } = await serve();
  const options = { ...RULES.zoo, wildMice: false };
  const me = await player(url, await createTable(url, { game: 'zoo', seats: ['human', 'medium'], options }), {
    name: 'Mei',
  });
  const moves = [];
  me.subscribe(({ view }) => view.toAct === me.seat && moves.push(me.move(easyMove(view))));
  await eventually(() => me.seen.at(-1)?.record).toBeTruthy();
  await Promise.all(moves);

  const { record, view } = me.seen.at(-1);
  expect([record.format, record.options, record.deal.length]).toEqual([2, RULES.zoo, 87]);
  expect(view.scores).toEqual(statesOf(record).at(-1).scores);
  expect(lines).toEqual([]);
});

test.each([
  [{ goal: 12 }, /no option "goal"/],
  [{ limit: 51 }, /limit cannot be .*10–50/],
  [{ specials: 'false' }, /specials cannot be "false"/],
  [[], /must be an object/],
])('a table with the options %j is refused with the cause', async (options, cause) => {
  const { url } = await serve();
  await expect(createTable(url, { game: 'zoo', seats: ['human', 'easy'], options })).rejects.toThrow(cause);
});

test('only the host sets house rules, before the start, and they outlast a restart', async () => {
  const database = join(folder, 'house-rules.sqlite');
  const first = await serve({ database });
  const { code, clients } = await gather(first.url, 'abra', ['Ada', 'Ben']);
  const [host, guest] = clients;
  expect(tableOf(host).houseRules).toEqual({});
  expect(await guest.setHouseRules('abra', RULES.abra)).toBe('not-host');
  expect(await host.setHouseRules('abra', RULES.zoo)).toBe('malformed');
  expect(await host.setHouseRules('abra', RULES.abra)).toBeNull();
  await eventually(() => tableOf(guest).houseRules).toEqual({ abra: RULES.abra });
  await start(clients);
  expect(await host.setHouseRules('abra', {})).toBe('started');
  await first.stop();

  const back = await open((await serve({ database })).url, code, guest.token);
  await eventually(() => back.match.get()?.view.options).toMatchObject(RULES.abra);
});

test('a cup of both games plays each by its own house rules', async () => {
  const { url } = await serve();
  const { clients } = await gather(url, 'abra', ['Ada', 'Ben']);
  const [host] = clients;
  await host.planCup({ length: 2, alternates: true });
  for (const game of ['abra', 'zoo']) await host.setHouseRules(game, RULES[game]);
  for (const game of ['abra', 'zoo']) {
    await start(clients);
    expect(await playToEnd(clients)).toMatchObject({ game, format: 2, options: RULES[game] });
  }
});
