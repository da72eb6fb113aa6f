import { describe, expect, test } from 'vitest';
import { parseRecord } from '../../src/core/parse-record.ts';
import { findTable } from '../../src/online/client.ts';
import { newToken } from '../../src/online/request-socket.ts';
import { newPass, PASS_MINUTES, readSeatCode, writeSeatCode } from '../../src/protocol/codes.ts';
import { IDLE_MS } from '../../src/protocol/table.ts';
import { plain } from '../../src/ui/name-text.ts';
import { profilesOf } from '../../src/ui/profiles.ts';
import {
  eventually,
  folder,
  gather,
  HASTY,
  makeMove,
  NO_PINGS,
  namesAt,
  open,
  playToEnd,
  rawSocket,
  seatNamed,
  serve,
  skip,
  start,
  tableOf,
} from './helpers.ts';

const NO_CLOCK = { turnSeconds: null, hints: true };
/** Nobody is taken for away in the time that a test runs or skips. */
const PATIENT = { ...HASTY, ...NO_PINGS, away: 1e8, standIn: 1e8 };
const handOf = (client) => client.match.get().view.hand;
const winsAt = (client) => Object.fromEntries(tableOf(client).seats.map(({ name, wins }) => [name, wins]));

describe('a seat that moves to another browser', () => {
  test('takes its hand along, shows it to nobody else, and stays there through a restart', async () => {
    const database = `${folder}/moved.sqlite`;
    const first = await serve({ database });
    const { code, clients } = await gather(first.url, 'zoo', ['Mei', 'Sam']);
    const [host, sam] = clients;
    await start(clients);
    const [hand, pass] = [handOf(sam), newPass()];
    const hostsTab = await rawSocket(first.url, { token: host.token });
    await hostsTab.ask({ type: 'open', code });
    const phone = await open(first.url, code);

    expect([await phone.takeSeat(pass), await phone.offerSeat(pass)]).toEqual(['wrong-pass', 'not-seated']);
    await sam.offerSeat(pass);
    expect([await phone.takeSeat(newPass()), await host.takeSeat(pass)]).toEqual(['wrong-pass', 'has-seat']);
    expect(await phone.takeSeat(pass)).toBeNull();
    expect([phone.match.get().mine, handOf(phone), tableOf(phone).me]).toEqual([[1], hand, 1]);
    await eventually(() => sam.match.get().mine).toEqual([]);
    expect([handOf(sam), tableOf(sam).unseated, await sam.takeSeat(pass)]).toEqual([[], 'moved', 'wrong-pass']);

    await makeMove(host, ['draw', 'claim 1 lion']);
    await hostsTab.ask({ type: 'sync' });
    expect(hostsTab.frames.join().match(/"hand":\[/g)).toHaveLength(2);
    expect(hostsTab.frames.join()).not.toMatch(/"viewer":1|pass/);
    expect(JSON.stringify(await first.entries(code))).not.toContain(pass);

    await first.stop();
    const { url } = await serve({ database });
    const [old, moved] = [await open(url, code, sam.token), await open(url, code, phone.token)];
    expect([handOf(old), handOf(moved)]).toEqual([[], hand]);
    const call = { type: 'move', match: 1, moveCount: 2, moves: ['call'] };
    expect([await old.requests.ask(call), await moved.requests.ask(call)]).toEqual([{ refusal: 'not-seated' }, {}]);
  });

  test('keeps its role, and only the latest pass works, for a few minutes', async () => {
    const { url } = await serve({ times: PATIENT });
    const { code, clients } = await gather(url, 'zoo', ['Mei', 'Sam']);
    const [mei, phone] = [clients[0], await open(url, code)];
    const passes = [newPass(), newPass(), newPass()];
    await mei.offerSeat(passes[0]);
    await mei.offerSeat(passes[1]);
    expect(await phone.takeSeat(passes[0])).toBe('wrong-pass');
    skip(PASS_MINUTES * 60_000);
    expect(await phone.takeSeat(passes[1])).toBe('wrong-pass');
    await mei.offerSeat(passes[2]);
    const typed = readSeatCode(writeSeatCode(code, passes[2]).toLowerCase());
    expect([typed.code, await phone.takeSeat(typed.pass), await phone.start()]).toEqual([code, null, null]);
  });
});

describe('names and faces', () => {
  test.each([
    ['Sam', 'sam'],
    ['小美', '小美'],
    ['محمد', 'محمد'],
    ['Zoë', 'Ｚoe\u0308\u200b'],
    ['Alexandria Montgomery-Li', 'Alexandria Montgomery-Li'],
  ])('stay with two people called %s through a rematch', async (name, same) => {
    const { url } = await serve();
    const { code, clients } = await gather(url, 'zoo', [name]);
    clients.push(await open(url, code));
    await clients[1].sit({ name: same, face: 'witch' });
    const shown = () =>
      clients.map((client) => {
        const { seats, mine } = client.match.get();
        const { name, face } = profilesOf(seats)[mine[0]];
        return { name: plain(name), face };
      });
    await start(clients);
    const before = shown();
    expect([before[0], before[1].name]).toEqual([{ name, face: 'witch' }, expect.stringMatching(/ 2$/)]);
    expect(parseRecord(await playToEnd(clients)).seats[1].name).toBe(before[1].name);
    await clients[0].rematch('zoo');
    await start(clients);
    expect([clients[0].match.get().mine, shown()]).toEqual([[1], before]);
  });

  test('are not shared with a bot', async () => {
    const names = ['Pip', 'Nibbles', 'Peep', 'Truffle', 'clover'];
    const { clients } = await gather((await serve()).url, 'zoo', names);
    await clients[0].addBot('easy');
    await clients[0].rename({ name: 'Pebble' });
    expect(namesAt(clients[0])).toEqual(['Pebble 2', ...names.slice(1), 'Pebble']);
  });
});

describe('the host', () => {
  test('may hand an idle seat to a bot, and anyone the host’s, but only after a wait', async () => {
    const { url } = await serve({ times: PATIENT });
    const { clients } = await gather(url, 'zoo', ['Mei', 'Sam', 'Kit']);
    const [mei, sam, kit] = clients;
    await mei.setOptions(NO_CLOCK);
    await start(clients);
    expect([await kit.giveToBot(0), tableOf(kit).clock]).toEqual(['not-idle', null]);
    skip(tableOf(kit).turnStartsAt + IDLE_MS + 1000 - Date.now());
    expect([await mei.giveToBot(2), await kit.giveToBot(0)]).toEqual(['not-idle', null]);
    await eventually(() => mei.match.get().view.toAct).toBe(1);

    await mei.back();
    skip(2 * IDLE_MS);
    expect([await kit.giveToBot(1), await mei.giveToBot(1)]).toEqual(['not-host', null]);
    await eventually(() => sam.match.get().moveCount).toBeGreaterThan(2);
  });

  test('may end a match, which then takes no move, gives no win and shows no card, even after a restart', async () => {
    const database = `${folder}/ended.sqlite`;
    const first = await serve({ database, times: PATIENT });
    const { code, clients } = await gather(first.url, 'zoo', ['Mei', 'Sam']);
    const [mei, sam] = clients;
    expect(await mei.endMatch()).toBe('not-started');
    await start(clients);
    expect([await sam.endMatch(), await mei.endMatch(), await makeMove(mei, ['draw'])]).toEqual([
      'not-host',
      null,
      'stale',
    ]);
    expect(tableOf(mei)).toMatchObject({
      phase: 'lobby',
      isCalledOff: true,
      clock: null,
      seats: [{ wins: 0 }, { wins: 0 }],
    });

    await first.stop();
    const { url } = await serve({ database, times: PATIENT });
    const back = [await open(url, code, mei.token), await open(url, code, sam.token)];
    expect([back[0].match.get().record.get(), await makeMove(back[0], ['draw'])]).toEqual([null, 'stale']);
    await start(back);
    expect([tableOf(back[0]).isCalledOff, await makeMove(back[1], ['draw'])]).toEqual([false, null]);
  });

  test('is still the host after running out of time, and a deputy can act until they are back', async () => {
    const { url } = await serve({ times: PATIENT });
    const { clients } = await gather(url, 'zoo', ['Mei', 'Sam']);
    const [mei, sam] = clients;
    await start(clients);
    skip(120_000);
    await playToEnd([sam]);
    expect(tableOf(sam)).toMatchObject({ host: 0, deputy: 1 });
    expect([await sam.rematch('zoo'), await sam.removeSeat(0)]).toEqual([null, 'not-allowed']);
    await mei.back();
    expect([tableOf(mei).host, tableOf(mei).deputy, await sam.start(), await mei.start()]).toEqual([
      0,
      null,
      'not-host',
      null,
    ]);
  });

  test('reminds someone who has left of the name and face that it gave them, and tells nobody else', async () => {
    const { url } = await serve();
    const { clients } = await gather(url, 'zoo', ['Mei', 'Sam']);
    const [first, second] = clients;
    const { face } = tableOf(second).seats[1];
    await second.leave();
    expect([tableOf(second).formerly, tableOf(first).formerly]).toEqual([{ name: 'Sam', face }, null]);
  });

  test('keeps out someone who was removed, and who is told, until they are let back in', async () => {
    const { url } = await serve();
    const { code, clients } = await gather(url, 'zoo', ['Mei', 'Sam']);
    const [mei, sam] = clients;
    await mei.removeSeat(1);
    const again = await open(url, code, sam.token);
    expect([tableOf(again).unseated, await again.sit({ name: 'Not Sam' })]).toEqual(['removed', 'kept-out']);
    expect(tableOf(mei).keptOut).toEqual([{ id: 1, name: 'Sam' }]);

    await mei.lock(true);
    expect(await (await open(url, code)).sit({ name: 'Not Sam' })).toBe('kept-out');
    await mei.letIn(1);
    expect([await again.sit({ name: 'Sam' }), tableOf(again).unseated, tableOf(again).keptOut]).toEqual([
      null,
      null,
      [],
    ]);
  });
});

describe('someone who goes on purpose', () => {
  test('leaves a bot and a new host at once, and no seat in the next lobby', async () => {
    const { url } = await serve({ times: PATIENT });
    const { clients } = await gather(url, 'zoo', ['Mei', 'Sam']);
    const [mei, sam] = clients;
    await start(clients);
    await mei.stepOut();
    mei.close();
    await eventually(() => tableOf(sam)).toMatchObject({ host: 1, seats: [{ isAway: true, standIn: 'left' }, {}] });
    await playToEnd([sam]);
    await sam.rematch('zoo');
    expect(namesAt(sam)).toEqual(['Sam']);
  });

  test('has their seat back on return, and is not dealt in without it', async () => {
    const { url } = await serve({ times: PATIENT });
    const { code, clients } = await gather(url, 'zoo', ['Mei', 'Sam', 'Kit']);
    const [mei, sam, kit] = clients;
    for (const client of [mei, kit]) {
      await client.stepOut();
      client.close();
    }
    expect([await sam.start(), tableOf(sam).host]).toEqual(['seat-count', 1]);
    const back = await open(url, code, mei.token);
    await eventually(() => tableOf(back).host).toBe(0);
    await start([back, sam]);
    expect(namesAt(back)).toEqual(['Mei', 'Sam']);
  });

  test('from one of two tabs is still there', async () => {
    const { url } = await serve();
    const { code, clients } = await gather(url, 'zoo', ['Mei', 'Sam']);
    await start(clients);
    await (await open(url, code, clients[0].token)).stepOut();
    await clients[1].requests.ask({ type: 'sync' });
    expect(seatNamed(clients[1], 'Mei').standIn).toBeNull();
  });

  test('finds their wins when they sit down again', async () => {
    const { url } = await serve();
    const { clients } = await gather(url, 'zoo', ['Mei', 'Sam']);
    await start(clients);
    await playToEnd(clients);
    await clients[0].rematch('zoo');
    const wins = winsAt(clients[0]);
    for (const [index, name] of ['Mei', 'Sam'].entries()) {
      await clients[index].leave();
      await clients[index].sit({ name });
    }
    expect([winsAt(clients[1]), wins.Mei + wins.Sam > 0]).toEqual([wins, true]);
  });
});

describe('among strangers', () => {
  async function stranger(url, token = newToken()) {
    const { code } = await findTable(url, 'zoo', 'elf', token);
    return open(url, code, token);
  }

  test('another match needs the yes of each', async () => {
    const { url } = await serve({ times: { ...PATIENT, publicLobbyWait: 600_000 } });
    const clients = [await stranger(url), await stranger(url), await stranger(url)];
    const [first, second, third] = clients;
    skip(600_000);
    for (const client of clients) await eventually(() => client.match.get()?.number).toBe(1);
    await playToEnd(clients);
    await first.rematch('zoo');
    expect([tableOf(first).startsAt, tableOf(first).seats.filter((seat) => seat.isUndecided).length]).toEqual([
      null,
      2,
    ]);

    await second.rematch('zoo');
    skip(600_000);
    await eventually(() => third.match.get()).toMatchObject({ number: 2, mine: [], seats: [{}, {}] });
  });

  test('one token is one player, and a search does not lead back to a match that it has left', async () => {
    const { url } = await serve({ times: { ...PATIENT, publicLobbyWait: 600_000 } });
    const token = newToken();
    const [tab, other] = await Promise.all([stranger(url, token), stranger(url, token)]);
    expect([tableOf(tab).seats.length, tableOf(other).me]).toEqual([1, tableOf(tab).me]);
    await tab.acceptBots();
    await tab.leave();
    expect(tableOf(await stranger(url, token)).code).not.toBe(tableOf(tab).code);
  });
});
