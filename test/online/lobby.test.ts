import { describe, expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { findTable } from '../../src/online/client.ts';
import { STRANGER_NAMES } from '../../src/text/names.ts';
import {
  eventually,
  gather,
  makeMove,
  NO_PINGS,
  namesAt,
  open,
  playToEnd,
  seatNamed,
  serve,
  skip,
  start,
  statesOf,
  tableOf,
} from './helpers.ts';

describe('a table for friends', () => {
  test('is arranged by its host alone, and opening it takes no seat', async () => {
    const { url } = await serve({ times: { tick: 10 } });
    const { code, clients } = await gather(url, 'abra', ['Mei', 'Sam', 'Kit']);
    const [mei, sam, kit] = clients;
    const screen = await open(url, code);
    await eventually(() => tableOf(screen)).toMatchObject({ phase: 'lobby', me: null, host: 0, watchers: 1 });

    const options = { turnSeconds: null, hints: false };
    const tries = (client) => [
      client.addBot('easy'),
      client.moveSeat(0, 1),
      client.removeSeat(0),
      client.setOptions(options),
      client.chooseGame('zoo'),
      client.start(),
    ];
    expect(new Set(await Promise.all(tries(sam)))).toEqual(new Set(['not-host']));
    expect(new Set(await Promise.all(tries(screen)))).toEqual(new Set(['not-seated']));

    expect([await mei.addBot('master'), await mei.addBot('master'), await mei.addBot('easy')]).toEqual([
      null,
      null,
      'table-full',
    ]);
    expect(await screen.sit({ name: 'Late' })).toBe('table-full');
    expect(new Set(namesAt(mei)).size).toBe(5);
    expect([await mei.moveSeat(1, 5), await mei.removeSeat(9)]).toEqual(['no-seat', 'no-seat']);
    await sam.rename({ name: ' <b>Sam\u202e\n\0B ', face: 'pirate' });
    await Promise.all([mei.moveSeat(1, 0), mei.removeSeat(2), mei.removeSeat(4), mei.setOptions(options)]);
    await eventually(() => tableOf(kit)).toMatchObject({
      me: null,
      options,
      watchers: 2,
      seats: [{ name: '<b>Sam B', face: 'pirate' }, { name: 'Mei', face: 'witch' }, { player: 'master' }],
    });

    await start([mei, sam, kit]);
    expect([mei, sam, kit].map((client) => client.match.get().mine)).toEqual([[1], [0], []]);
    expect([await mei.addBot('easy'), await kit.sit({ name: 'Kit' }), await mei.rematch('abra')]).toEqual([
      'started',
      'started',
      'not-over',
    ]);
  });

  test('needs two seats to start', async () => {
    const { clients } = await gather((await serve()).url, 'zoo', ['Mei']);
    expect(await clients[0].start()).toBe('seat-count');
  });

  test('keeps its people and their tally through the evening, and lets a latecomer sit', async () => {
    const { url } = await serve();
    const { code, clients } = await gather(url, 'zoo', ['Mei', 'Sam', 'Kit']);
    const [mei, sam] = clients;
    await start(clients);
    const late = await open(url, code);
    const record = await playToEnd(clients);
    const { winners } = statesOf(record).at(-1);
    const wins = Object.fromEntries(record.seats.map(({ name }, seat) => [name, winners.includes(seat) ? 1 : 0]));
    const tally = () => Object.fromEntries(tableOf(mei).seats.map((seat) => [seat.name, seat.wins]));
    expect(tally()).toEqual(wins);

    expect([await sam.rematch('abra'), await mei.rematch('abra')]).toEqual(['not-host', null]);
    expect(tally()).toEqual(wins);
    // Someone whose phone slept through the end still gets the record, from their own seat.
    const woken = (await open(url, code, sam.token)).match.get();
    expect([woken.record.get(), woken.mine, late.match.get().record.get()]).toEqual([record, [1], record]);
    expect(await makeMove(sam, ['draw'])).toBe('not-your-turn');

    await late.sit({ name: 'Late' });
    await start([...clients, late]);
    expect(late.match.get()).toMatchObject({ number: 2, game: 'abra', mine: [3] });
    expect(namesAt(mei)).toEqual(['Sam', 'Kit', 'Mei', 'Late']);
    expect(await woken.submit(1, ['draw green'], 0)).toBe('stale');
  });

  test('drops a bot, and never a person, for a game with fewer seats', async () => {
    const { url } = await serve();
    const { code, clients } = await gather(url, 'zoo', ['A', 'B', 'C', 'D', 'E']);
    const [host] = clients;
    await host.addBot('easy');
    expect([await host.chooseGame('abra'), namesAt(host).join('')]).toEqual([null, 'ABCDE']);
    await host.chooseGame('zoo');
    await (await open(url, code)).sit({ name: 'F' });
    expect([await host.chooseGame('abra'), tableOf(host).game]).toEqual(['seat-count', 'zoo']);
  });

  test('passes reactions round, a few at a time, and only from a seat', async () => {
    const { url } = await serve({ limits: { reactions: { points: 3, duration: 600 } } });
    const { code, clients } = await gather(url, 'zoo', ['Mei', 'Sam']);
    const screen = await open(url, code);
    const heard = [];
    screen.onReaction((reaction) => heard.push(reaction));
    expect([await screen.react('wow'), await clients[1].react('any text')]).toEqual(['not-seated', 'malformed']);
    expect(await Promise.all(range(4).map(() => clients[1].react('clap')))).toEqual([null, null, null, 'too-fast']);
    await eventually(() => heard).toEqual(range(3).map(() => ({ seat: 1, reaction: 'clap' })));
  });

  test('starts a clock, and moves a bot, only once the last moves have been shown', async () => {
    const { url, entries } = await serve();
    const { code, clients } = await gather(url, 'zoo', ['Mei', 'Sam']);
    const [mei, sam] = clients;
    await mei.addBot('easy');
    await start(clients);
    await makeMove(mei, ['draw', 'claim 1 lion']);
    await eventually(() => sam.match.get().moveCount).toBe(2);
    const calledAt = Date.now();
    await makeMove(sam, ['call']);
    const { startsAt, endsAt } = tableOf(sam).clock;
    expect([startsAt - calledAt > 4000, endsAt - startsAt]).toEqual([true, 60_000]);

    await makeMove(sam, ['draw', 'claim 1 lion']);
    expect(tableOf(sam).clock).toBeNull();
    await eventually(() => sam.match.get().moveCount).toBeGreaterThan(5);
    expect((await entries(code)).find(({ seat }) => seat === 2).at - calledAt).toBeGreaterThan(4000);
  });
});

describe('"Find a table"', () => {
  async function stranger(url, game) {
    const { code, token } = await findTable(url, game, 'elf');
    return open(url, code, token);
  }

  test('seats strangers by their game, under names that the game gives, and starts when the table is full', async () => {
    const { url } = await serve({ times: { publicLobbyWait: 600_000 } });
    const clients = await Promise.all(['zoo', 'abra', 'zoo', 'zoo', 'zoo'].map((game) => stranger(url, game)));
    const [first, other] = clients;
    await eventually(() => tableOf(first)).toMatchObject({ kind: 'public', phase: 'playing', host: null });
    expect(new Set(clients.map((client) => tableOf(client).code)).size).toBe(2);
    expect(new Set(namesAt(first).filter((name) => STRANGER_NAMES.includes(name))).size).toBe(4);
    expect(tableOf(await stranger(url, 'zoo')).seats.length).toBe(1);

    expect([await other.rename({ name: 'Rude' }), await other.start()]).toEqual(['not-allowed', 'not-allowed']);
    const byLink = await open(url, tableOf(other).code);
    await byLink.sit({ name: 'Rude' });
    expect(namesAt(byLink).map((name) => STRANGER_NAMES.includes(name))).toEqual([true, true]);
  });

  test('starts with two after a short wait', async () => {
    const { url } = await serve({ times: { tick: 10, publicLobbyWait: 50 } });
    const clients = [await stranger(url, 'abra'), await stranger(url, 'abra')];
    for (const client of clients) await eventually(() => client.match.get()?.seats.length).toBe(2);
  });

  test('offers bots to someone alone, seats them as bots, and forgets who has gone', async () => {
    const { url } = await serve({ times: { ...NO_PINGS, tick: 10, publicLobbyWait: 600_000 } });
    const [alone, gone] = [await stranger(url, 'zoo'), await stranger(url, 'zoo')];
    await eventually(() => tableOf(alone).startsAt).toBeGreaterThan(Date.now());
    const [name] = namesAt(gone).slice(-1);
    gone.close();
    await eventually(() => skip(1000) ?? seatNamed(alone, name)).toBeUndefined();
    expect(tableOf(alone)).toMatchObject({ startsAt: null, offersBotsAt: expect.any(Number) });
    await alone.acceptBots();
    expect(alone.match.get().seats.map(({ player }) => player)).toEqual(['human', 'medium', 'medium']);
  });
});
