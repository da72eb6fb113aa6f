import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random.ts';
import { findTable, stageTable } from '../../src/online/client.ts';
import { newToken } from '../../src/online/request-socket.ts';
import { standingsCue } from '../../src/protocol/cues.ts';
import {
  eventually,
  folder,
  HASTY,
  makeMove,
  NO_PINGS,
  open,
  playToEnd,
  rawSocket,
  seatNamed,
  serve,
  skip,
  start,
  tableOf,
} from './helpers.ts';

const TIMES = { ...HASTY, ...NO_PINGS, standIn: 600_000 };
const CLAIM = ['draw', 'claim 1 lion'];

const movesAt = (client) => client.match.get().moveCount;
const sync = (...clients) => Promise.all(clients.map((client) => client.requests.ask({ type: 'sync' })));

async function room(server, names = ['Mei', 'Sam', 'Kit']) {
  const code = await stageTable(server.url, 'zoo');
  const stage = await open(server.url, code, newToken(), 'stage');
  const hands = [];
  for (const name of names) {
    hands.push(await open(server.url, code, newToken(), 'hand'));
    await hands.at(-1).sit({ name });
  }
  await eventually(() => tableOf(hands[0]).hasStage).toBe(true);
  const showAll = async () => {
    await sync(stage);
    await stage.reportShown(1, movesAt(stage));
    await sync(...hands);
  };
  return { code, stage, hands, showAll };
}

describe('a stage', () => {
  test('takes no seat and shows no hand, and the first phone is the host', async () => {
    const server = await serve({ times: TIMES });
    const { code, stage, hands } = await room(server);
    await eventually(() => tableOf(stage)).toMatchObject({ me: null, watchers: 0, host: tableOf(hands[0]).me });
    expect([await stage.sit({ name: 'TV' }), await hands[0].reportShown(1, 0)]).toEqual(['not-allowed', 'not-allowed']);
    await start(hands);
    const second = await open(server.url, code, hands[0].token, 'stage');
    expect(second.match.get().view).toMatchObject({ seat: null, hand: [] });
  });

  test('shows a move before any hand hears of it, even one that reloads, and then the clock starts', async () => {
    const server = await serve({ times: TIMES });
    const { code, stage, hands, showAll } = await room(server);
    const [mei, sam, kit] = hands;
    await start(hands);
    await kit.setRole('table');
    await makeMove(mei, CLAIM);
    const reloaded = await open(server.url, code, sam.token, 'hand');
    await sync(stage, ...hands);
    expect([stage, ...hands].map(movesAt)).toEqual([2, 0, 0, 2]);
    expect([sam.onStage.get(), tableOf(reloaded), tableOf(stage).clock]).toEqual([
      { seat: 0, eventType: 'cardAdded' },
      null,
      null,
    ]);
    await showAll();
    await sync(reloaded);
    expect([...hands, reloaded].map(movesAt)).toEqual([2, 2, 2, 2]);
    expect([sam.onStage.get(), tableOf(sam).clock, tableOf(stage).clock]).toEqual([
      null,
      expect.anything(),
      expect.anything(),
    ]);
  });

  test('keeps a bot waiting, also through a restart', async () => {
    const database = `${folder}/stage.sqlite`;
    const times = { ...TIMES, away: 600_000 };
    const first = await serve({ database, times });
    const { code, stage, hands, showAll } = await room(first, ['Mei']);
    await hands[0].addBot('easy');
    await start(hands);
    await makeMove(hands[0], CLAIM);
    await first.stop();
    const { entries } = await serve({ database, port: first.port, times: { ...times, recovery: 600_000 } });
    await sync(stage, ...hands);
    expect([movesAt(stage), movesAt(hands[0])]).toEqual([2, 0]);
    await showAll();
    await eventually(() => movesAt(stage)).toBeGreaterThan(2);
    const kinds = (await entries(code)).filter(({ setup }) => !setup).map(({ shown }) => shown ?? 'moves');
    expect([kinds, movesAt(hands[0])]).toEqual([['moves', 2, 'moves'], 2]);
  });

  test.each(['is closed', 'hangs'])('that %s leaves the phones to go on by themselves', async (fate) => {
    const { stage, hands, showAll } = await room(await serve({ times: TIMES }));
    await start(hands);
    await makeMove(hands[0], CLAIM);
    if (fate === 'hangs') skip(30_000);
    else stage.close();
    await eventually(() => [movesAt(hands[1]), tableOf(hands[1]).hasStage]).toEqual([2, false]);
    expect(await makeMove(hands[1], ['call'])).toBeNull();
    expect(movesAt(hands[1])).toBe(3);
    if (fate !== 'hangs') return;
    await showAll();
    expect(tableOf(hands[1]).hasStage).toBe(true);
  });

  test.each(['shows them', 'hangs', 'comes after them'])(
    'that %s ends the wait for a cup’s standings',
    async (fate) => {
      const server = await serve({ times: TIMES });
      const { code, stage, hands, showAll } = await room(server, ['Mei', 'Sam']);
      if (fate === 'comes after them') stage.close();
      await start(hands);
      for (const hand of hands) await hand.setRole('table');
      await playToEnd(hands);
      if (fate === 'comes after them') {
        await eventually(() => tableOf(hands[0]).hasStage).toBe(false);
        await open(server.url, code, newToken(), 'stage');
      } else {
        await showAll();
        expect(tableOf(hands[0])).toMatchObject({ hasStage: true, awaitedCue: standingsCue(1) });
        if (fate === 'hangs') skip(60_000);
        else await stage.reportCue(standingsCue(1));
      }
      await eventually(() => tableOf(hands[0])).toMatchObject(
        fate === 'hangs' ? { hasStage: false } : { hasStage: true, awaitedCue: null },
      );
    },
  );

  test('among strangers only watches', async () => {
    const { url } = await serve({ times: TIMES });
    const { code, token } = await findTable(url, 'zoo');
    const [, stranger] = [await open(url, code, newToken(), 'stage'), await open(url, code, token, 'hand')];
    await stranger.back();
    expect(tableOf(stranger).hasStage).toBe(false);
  });
});

describe('a guess', () => {
  test('is taken once, from those out of turn, and the call shows who read the claim right', async () => {
    const { stage, hands, showAll } = await room(await serve({ times: TIMES }), ['Mei', 'Sam', 'Kit', 'Ann']);
    const [mei, sam, kit, ann] = hands;
    await start(hands);
    expect(await kit.guess(1, 0, true)).toBe('stale');
    await makeMove(mei, CLAIM);
    await showAll();
    const answers = [];
    for (const [client, moveCount, isTrue] of [
      [mei, 2, true],
      [sam, 2, true],
      [kit, 0, true],
      [kit, 2, true],
      [kit, 2, false],
      [ann, 2, false],
    ]) {
      answers.push(await client.guess(1, moveCount, isTrue));
    }
    expect(answers).toEqual(['stale', 'stale', 'stale', null, 'stale', null]);
    expect(tableOf(ann).guesses).toMatchObject({ guessed: [2, 3], own: false, verdict: null });
    await makeMove(sam, ['call']);
    await sync(stage, kit);
    expect(tableOf(kit).guesses.verdict).toBeNull();
    await showAll();
    const isTrue = stage.match.get().view.history[0].loser === 1;
    expect(tableOf(kit).guesses).toMatchObject({ guessed: [], own: null, verdict: { moveCount: 3, isTrue } });
    expect(tableOf(stage).guesses.right).toEqual([0, 0, Number(isTrue), Number(!isTrue)]);
  });

  test('and a reaction come from those who wait too, whose guesses stay theirs when one of them leaves', async () => {
    const server = await serve({ times: TIMES });
    const { code, stage, hands, showAll } = await room(server, ['Mei', 'Sam']);
    await start(hands);
    await makeMove(hands[0], CLAIM);
    await showAll();
    const [ola, ben, watcher] = await Promise.all([1, 2, 3].map(() => open(server.url, code, newToken(), 'hand')));
    await ola.sit({ name: 'Ola' });
    await ben.sit({ name: 'Ben' });
    const heard = [];
    stage.onReaction((reaction) => heard.push(reaction));
    const answers = [];
    for (const client of [ola, ben, watcher])
      answers.push(await client.guess(1, 2, client === ola), await client.react('wow'));
    expect(answers).toEqual([null, null, null, null, 'not-seated', 'not-seated']);
    expect(await ben.requests.ask({ type: 'move', match: 1, moveCount: 2, moves: ['call'] })).toEqual({
      refusal: 'not-seated',
    });
    await sync(stage);
    expect([heard.map(({ seat }) => seat), tableOf(stage).guesses]).toMatchObject([
      [2, 3],
      { guessed: [2, 3], own: null },
    ]);

    await ola.leave();
    expect([await ben.guess(1, 2, true), tableOf(ben).guesses]).toMatchObject(['stale', { guessed: [2], own: false }]);
    await makeMove(hands[1], ['call']);
    await showAll();
    const { verdict, right } = tableOf(stage).guesses;
    expect([verdict.guesses, right]).toEqual([[{ seat: 2, isTrue: false }], [0, 0, Number(!verdict.isTrue)]]);
  });

  test('changes nothing that a stage or another hand is sent before the call, and nor do hidden cards', async () => {
    async function transcript(role, isTrue, seed) {
      const server = await serve({ times: { ...TIMES, tick: 1e8 }, random: seededRandom(seed) });
      const { code, hands, showAll } = await room(server);
      await start(hands);
      const { ask, frames } = await rawSocket(server.url, { token: hands[1].token });
      await ask({ type: 'open', code, role });
      for (const [client, moves] of [
        [hands[0], CLAIM],
        [hands[1], ['draw', 'claim 2 lion']],
      ]) {
        await makeMove(client, moves);
        await showAll();
        if (client === hands[0]) expect(await hands[2].guess(1, 2, isTrue)).toBeNull();
      }
      await ask({ type: 'sync' });
      return frames
        .join('\n')
        .replaceAll(code, '')
        .replace(/"clockIn":-?\d+/g, '');
    }
    expect(await transcript('stage', true, 1)).toBe(await transcript('stage', false, 2));
    const sent = await transcript('hand', true, 1);
    expect([sent.includes('"guessed":[2]'), sent]).toEqual([true, await transcript('hand', false, 1)]);
  });
});

test('the host can pause: no move is taken, no clock runs out, and the turn starts afresh', async () => {
  const { hands } = await room(await serve({ times: TIMES }));
  const [mei, sam] = hands;
  await start(hands);
  expect([await sam.pause(true), await mei.pause(true)]).toEqual(['not-host', null]);
  skip(600_000);
  expect(await mei.requests.ask({ type: 'move', match: 1, moveCount: 0, moves: CLAIM })).toEqual({ refusal: 'paused' });
  expect(tableOf(mei)).toMatchObject({ isPaused: true, clock: null });
  await mei.pause(false);
  expect([seatNamed(mei, 'Mei').standIn, tableOf(mei).clock.endsAt - Date.now() > 30_000]).toEqual([null, true]);
});
