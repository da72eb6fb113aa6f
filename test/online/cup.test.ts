import { describe, expect, test } from 'vitest';
import { sum } from '../../src/core/lists.ts';
import { stageTable } from '../../src/online/client.ts';
import { applyCommand } from '../../src/server/table/commands.ts';
import { cupState, newCup, withMatchScored } from '../../src/server/table/cup.ts';
import { emptySetup } from '../../src/server/table/seats.ts';
import { eventually, folder, gather, HASTY, NO_PINGS, open, playToEnd, serve, start, tableOf } from './helpers.ts';

const SIX = ['Mei', 'Sam', 'Kit', 'Ola', 'Ben', 'Ava'];
const PASS = 'BCDFHJKMNPRT';

/** A cup's table without a server. Each person's token is their name, and the first is the host. */
function cupTable(names, { game = 'zoo', length = 3, alternates = false, bots = 0 } = {}) {
  let setup = { ...emptySetup('friends', game, 0), cup: newCup({ length, alternates }) };
  let turn = null;
  const named = (ids) => ids.map((id) => setup.seats.find((seat) => seat.id === id).name);
  const table = {
    ask(holder, command) {
      const result = applyCommand(setup, command, {
        holder,
        processId: 'p',
        now: 0,
        turn,
        winners: [],
        hasOtherTab: false,
      });
      if (typeof result === 'string') return result;
      if (result.isInLobby) turn = null;
      else if (result.matchNumber > setup.matchNumber) turn = { seat: 0, shownAt: 0 };
      setup = result;
      return null;
    },
    sit: (name) => table.ask(name, { type: 'sit', name }),
    host: (command) => table.ask(names[0], command),
    start: () => expect(table.host({ type: 'start' })).toBeNull(),
    /** From the best to the worst. A list is a tie, "bot" is the next bot, and those left out tie for last. */
    finish(order, standIns = []) {
      const dealt = table.dealt();
      const bots = dealt.filter((_, seat) => setup.seats[seat].player !== 'human');
      const groups = order.map((group) => [group].flat().map((name) => (name === 'bot' ? bots.shift() : name)));
      const ahead = (name) =>
        groups
          .slice(
            0,
            [...groups, dealt].findIndex((group) => group.includes(name)),
          )
          .flat().length;
      setup = withMatchScored(setup, {
        places: dealt.map((name) => 1 + ahead(name)),
        standIns: standIns.map((name) => dealt.indexOf(name)),
      });
      turn = null;
    },
    play(order, standIns) {
      table.start();
      table.finish(order, standIns);
    },
    setup: () => setup,
    cup: () => cupState(setup),
    dealt: () => setup.seats.filter(({ waits }) => !waits).map(({ name }) => name),
    waiting: () => setup.seats.filter(({ waits }) => waits).map(({ name }) => name),
    points: () => Object.fromEntries(table.cup().standings.map(({ name, points }) => [name, points])),
    champions: () => named(table.cup().champions),
    sittingOutNext: () => named(table.cup().sittingOutNext),
  };
  for (const name of names) table.sit(name);
  for (let bot = 0; bot < bots; bot++) table.host({ type: 'addBot', level: 'easy' });
  return table;
}

describe('a cup’s points', () => {
  test('are one for each person beaten, and none for a bot or a tie', () => {
    const table = cupTable(SIX.slice(0, 4), { bots: 2 });
    table.play(['bot', 'Kit', ['Mei', 'Ola'], 'Sam', 'bot']);
    expect(table.points()).toEqual({ Kit: 3, Mei: 1, Ola: 1, Sam: 0 });
    expect(table.cup().results).toMatchObject([{ best: [{ name: 'Kit' }], isWin: false }]);
  });

  test('are one for each bot beaten for someone alone, who is the champion even so', () => {
    const table = cupTable(['Mei'], { bots: 3, length: 2 });
    table.play(['bot', 'Mei']);
    table.play(['bot', 'bot', 'bot', 'Mei']);
    expect([table.points(), table.champions()]).toEqual([{ Mei: 2 }, ['Mei']]);
  });

  test('put a seat that a stand-in mostly played last', () => {
    const table = cupTable(SIX.slice(0, 3));
    table.play(['Kit', 'Sam', 'Mei'], ['Kit']);
    expect(table.points()).toEqual({ Sam: 2, Mei: 1, Kit: 0 });
  });

  test('do not come from a match that the host ends, whose game is played again', () => {
    const table = cupTable(SIX.slice(0, 2), { alternates: true });
    table.play(['Sam']);
    table.start();
    table.host({ type: 'endMatch' });
    expect([table.points(), table.cup().coming]).toEqual([{ Sam: 1, Mei: 0 }, ['abra', 'zoo']]);
  });

  test('follow a moved seat, and wait for someone who leaves', () => {
    const table = cupTable(SIX.slice(0, 3), { length: 4 });
    table.play(['Kit', 'Sam']);
    table.ask('Sam', { type: 'offerSeat', pass: PASS });
    table.ask('tablet', { type: 'takeSeat', pass: PASS });
    table.ask('Kit', { type: 'leave' });
    table.play(['Sam']);
    expect(table.points()).toEqual({ Sam: 2, Mei: 0 });
    table.sit('Kit');
    table.ask('Sam', { type: 'sit', name: 'Ben' });
    expect(table.points()).toEqual({ Sam: 2, Kit: 2, Ben: 1, Mei: 0 });
  });
});

describe('a cup’s end', () => {
  test('goes to more first places on equal points, and is otherwise shared', () => {
    const table = cupTable(SIX.slice(0, 3), { length: 2 });
    table.play(['Sam', 'Mei']);
    expect(table.champions()).toEqual([]);
    table.play(['Kit', 'Mei']);
    expect([table.points(), table.champions()]).toEqual([{ Sam: 2, Kit: 2, Mei: 2 }, ['Sam', 'Kit']]);
  });

  test('never goes to someone who has not played', () => {
    const table = cupTable(['Sam'], { bots: 2, length: 2 });
    table.play(['bot', 'bot']);
    table.start();
    table.sit('Ola');
    table.finish(['bot', 'Sam']);
    table.sit('Ben');
    expect([table.points(), table.champions()]).toEqual([{ Sam: 1, Ola: 2 }, ['Sam']]);
  });

  test('is followed by a new cup', () => {
    const table = cupTable(SIX.slice(0, 2), { length: 2, alternates: true });
    table.play(['Sam']);
    table.play(['Sam']);
    table.host({ type: 'rematch', game: 'abra' });
    expect(table.cup()).toMatchObject({ results: [], coming: ['zoo', 'abra'], champions: [] });
    expect(table.points()).toEqual({ Mei: 0, Sam: 0 });
  });

  test('can be moved by the host, though not to a match that has been played', () => {
    const table = cupTable(SIX.slice(0, 2));
    table.play(['Sam']);
    table.play(['Sam']);
    table.host({ type: 'rematch', game: 'zoo' });
    const plan = (length) => ({ type: 'planCup', plan: { length, alternates: false } });
    expect([table.ask('Sam', plan(4)), table.host(plan(2)), table.host(plan(4))]).toEqual([
      'not-host',
      'not-allowed',
      null,
    ]);
    expect([table.points(), table.cup().coming]).toEqual([{ Sam: 2, Mei: 0 }, ['zoo', 'zoo']]);
  });
});

describe('a cup’s seats', () => {
  test('let six people take turns to sit out Abra, for the average points', () => {
    const table = cupTable(SIX, { game: 'abra', length: 6 });
    expect(table.sit('Zed')).toBe('table-full');
    const satOut = SIX.flatMap(() => {
      const told = table.sittingOutNext();
      table.play(SIX.filter((name) => !told.includes(name)));
      expect(table.cup().standings.find(({ name }) => name === told[0])).toMatchObject({
        gained: 2,
        gainedFor: 'sitting-out',
      });
      expect(table.waiting()).toEqual(told);
      return told;
    });
    expect(satOut).toEqual(SIX.toReversed());
  });

  test('leave a bot out of Abra before a person, and bring it back for Zoo', () => {
    const table = cupTable(SIX.slice(0, 5), { bots: 1, alternates: true });
    table.play([]);
    table.play([]);
    expect(table.dealt().toSorted()).toEqual(SIX.slice(0, 5).toSorted());
    table.start();
    expect(table.dealt()).toHaveLength(6);
  });

  test('take a latecomer, who starts in the middle and plays next in a bot’s place', () => {
    const table = cupTable(SIX.slice(0, 5), { bots: 1, length: 4 });
    table.play(SIX.slice(0, 5));
    table.start();
    const dealt = table.dealt();
    expect(table.sit('Ava')).toBeNull();
    expect([table.dealt(), table.waiting(), table.points().Ava]).toEqual([dealt, ['Ava'], 2]);
    table.finish(SIX.slice(0, 5));
    table.start();
    expect([table.dealt().toSorted(), table.waiting(), table.points().Ava]).toEqual([SIX.toSorted(), [], 4]);
  });

  test('never give a latecomer as much as the winners who tied', () => {
    const table = cupTable(SIX.slice(0, 3));
    table.start();
    table.sit('Ava');
    table.finish([SIX.slice(0, 2)]);
    expect(Object.values(table.points())).toEqual([1, 1, 0, 0]);
  });

  test('deal a latecomer into Abra before those who have played', () => {
    const table = cupTable(SIX.slice(0, 5), { game: 'abra' });
    table.play([]);
    table.sit('Ava');
    table.start();
    expect(table.waiting()).toEqual(['Ben']);
  });

  test('go back to the lobby when one person is left', () => {
    const table = cupTable(SIX.slice(0, 2));
    table.play(['Mei']);
    table.ask('Sam', { type: 'leave' });
    table.start();
    expect([table.setup().isInLobby, table.points()]).toEqual([true, { Mei: 1 }]);
  });

  test('keep the cup while six people sit at Abra', () => {
    expect(cupTable(SIX, { game: 'abra' }).host({ type: 'planCup', plan: null })).toBe('seat-count');
  });
});

describe('a cup on a server', () => {
  test('is the default only where a stage opened the table', async () => {
    const { url } = await serve();
    const stage = await open(url, await stageTable(url, 'zoo'));
    const { clients } = await gather(url, 'zoo', ['Mei']);
    expect([tableOf(stage).cup.coming, tableOf(clients[0]).cup]).toEqual([['zoo', 'abra', 'zoo'], null]);
    expect(await clients[0].planCup({ length: 1, alternates: false })).toBe('malformed');
  });

  test('scores both games the right way up, through a restart and with a latecomer', async () => {
    const options = { database: `${folder}/cup.sqlite`, times: { ...HASTY, ...NO_PINGS, standIn: 600_000 } };
    const first = await serve(options);
    const { code, clients } = await gather(first.url, 'zoo', SIX.slice(0, 3));
    await clients[0].planCup({ length: 2, alternates: true });
    await start(clients);
    const late = await open(first.url, code);
    expect([await late.sit({ name: 'Ola' }), await late.react('clap')]).toEqual([null, null]);
    expect(tableOf(late)).toMatchObject({ seats: { length: 3 }, waiting: [{ id: tableOf(late).me, isLate: true }] });
    expect(late.match.get().view.seat).toBeNull();

    const beaten = (client, isBeaten) => {
      const { scores, seat } = client.match.get().view;
      return scores.filter((score) => isBeaten(scores[seat], score)).length;
    };
    const pointsOf = (client) => tableOf(client).cup.standings.find(({ id }) => id === tableOf(client).me).points;
    await playToEnd(clients);
    const afterZoo = clients.map((client) => beaten(client, (own, other) => own < other));
    afterZoo.push(Math.floor(sum(afterZoo) / 3));

    await first.stop();
    const { url } = await serve(options);
    const back = await Promise.all([...clients, late].map(({ token }) => open(url, code, token)));
    expect(back.map(pointsOf)).toEqual(afterZoo);
    await start(back);
    expect((await playToEnd(back)).game).toBe('abra');
    expect(back.map(pointsOf)).toEqual(
      back.map((client, at) => afterZoo[at] + beaten(client, (own, other) => own > other)),
    );
    await eventually(() => tableOf(back[0]).cup.champions).toContain(tableOf(back[0]).cup.standings[0].id);
  });
});
