import { afterEach, describe, expect, test, vi } from 'vitest';
import { statesUnder } from '../../src/charts/named-states.ts';
import { CLOSING_MS } from '../../src/charts/table-setup.ts';
import { seededRandom } from '../../src/core/random.ts';
import { GAMES, recordOf, recordWhere, stateOf, turnOf, turnWhere } from '../browser/helpers/records.ts';
import { beatsOf, CHARTS, drain, eventsOf, sit } from './sit.ts';

const SHOW = ['easy', 'easy', 'easy'];
const SOLO = ['easy', 'human', 'easy'];
const SHARED = ['human', 'easy', 'human'];

const never = () => new Promise(() => {});

async function undisturbed(record) {
  const table = sit(record);
  await table.playOut();
  return table.room.record();
}

afterEach(() => vi.useRealTimers());

describe.each(GAMES)('the chart of %s', (game) => {
  test.each([[SHOW], [SOLO], [SHARED]])(
    'plays %j to the end, and saves each move before it is shown',
    async (seats) => {
      const { room, seen, saves, questions, playOut } = sit(recordOf(game, seats, { seed: 3 }));
      const end = await playOut(({ activity, moves, shown }) => {
        expect(moves).toEqual(activity === 'input' ? turnOf(room.record()).legal : []);
        if (activity === 'input') expect([seats[shown.view.toAct], shown.desk]).toEqual(['human', shown.view.toAct]);
      });

      const { scores, winners } = stateOf(room.record());
      expect(end).toMatchObject({ activity: 'over', shown: { view: { scores, winners }, log: eventsOf(room) } });
      expect(saves).toEqual(room.record().moves.map((_, index) => index + 1));
      const shows = seen.filter(({ by }) => by === 'show');
      expect(shows.map(({ event, saved }) => [event, saved])).toEqual(
        beatsOf(room).flatMap((beats, moveCount) => beats.map(({ event }) => [event, moveCount])),
      );
      expect(questions.filter(({ view }) => view.seat !== view.toAct || seats[view.seat] === 'human')).toEqual([]);
    },
  );

  test('reaches every one of its states', async () => {
    const unreached = new Set(statesUnder(CHARTS[game].root).map(({ id }) => id));
    const inspect = (event) => {
      if (event.type !== '@xstate.microstep') return;
      for (const { id } of event.snapshot._nodes) unreached.delete(id);
      for (const { source } of event._transitions) unreached.delete(source.id);
    };
    for (const seats of [SHOW, SOLO, SHARED]) {
      for (const seed of [1, 2]) {
        const { actor, playOut } = sit(recordOf(game, seats, { seed }), { inspect });
        await playOut(({ moves, moveCount }) => {
          actor.send({ type: 'PROPOSE', moves: moves.slice(0, 1), moveCount, byTouch: true });
          actor.send({ type: 'UNDO' });
        });
      }
    }
    // Only a match that is resumed has a curtain in the second half of a turn.
    const isMidTurn = ({ view, isPerson }) =>
      isPerson &&
      (view.phase === 'claiming' || (view.phase === 'validating' && Object.values(view.knownTops).some(Boolean)));
    await sit(recordWhere(recordOf(game, SHARED), isMidTurn), { inspect }).playOut();
    if (game === 'zoo') {
      const callsAtOnce = async ({ view }) => ({ opening: 'draw', claiming: 'claim 1 fox' })[view.phase] ?? 'call';
      await sit(recordOf(game, SHOW), { inspect, askBot: callsAtOnce }).playOut();
    }
    const connect = (direct) => ({ ...direct, waitsForTable: false });
    await sit(recordOf(game, SOLO), { inspect, connect }).playOut();
    await sit(recordOf(game, SHOW), { inspect, show: () => Promise.reject(new Error('No.')) }).playOut();
    expect([...unreached]).toEqual([]);
  });

  test.each([[SOLO], [SHARED]])('resumes %j after every kind of move, and comes to the same end', async (seats) => {
    const kinds = new Set();
    for (let seed = 1; kinds.size < { abra: 5, zoo: 4 }[game] && seed < 30; seed++) {
      const whole = await undisturbed(recordOf(game, seats, { seed }));
      for (const [index, move] of whole.moves.entries()) {
        const [kind] = move.split(' ');
        if (kinds.has(kind)) continue;
        kinds.add(kind);
        const resumed = sit({ ...whole, moves: whole.moves.slice(0, index + 1) });
        expect((await resumed.playOut()).shown.log).toEqual(eventsOf(resumed.room));
        expect(resumed.room.record(), `after ${move}`).toEqual(whole);
      }
      expect(sit(whole).status().activity).toBe('over');
    }
    expect([...kinds].sort()).toEqual(
      { abra: ['decline', 'draw', 'keep', 'potion', 'take'], zoo: ['call', 'claim', 'draw', 'play'] }[game],
    );
  });

  test('shows an unread result again, and lets no bot move until it has been read', async () => {
    const first = sit(recordOf(game, SOLO));
    while ((await first.rest()).activity !== 'waiting') first.answer();
    const { shown, moveCount } = first.status();

    const again = sit(first.room.record(), { unreadResult: shown.log.at(-1).type });
    const resumed = await again.rest();
    expect([resumed.activity, resumed.shown]).toEqual(['waiting', shown]);
    await drain();
    expect([again.room.moveCount, again.reads]).toEqual([moveCount, []]);
    again.answer();
    expect(again.reads).toEqual([true]);
    expect((await again.playOut()).shown.log).toEqual(eventsOf(again.room));
  });

  test('takes a move only from the turn that offered it', async () => {
    const { actor, room, rest } = sit(recordOf(game, ['human', 'human']));
    const press = (move, moveCount) => actor.send({ type: 'MOVE', moves: [move], moveCount });
    const move = { abra: 'draw green', zoo: 'draw' }[game];
    press(move, 0);
    if ((await rest()).activity === 'curtain') {
      press(move, 0);
      actor.send({ type: 'CONTINUE' });
    }
    await drain();
    expect(room.moveCount).toBe(0);

    press(move, 0);
    press(move, 0);
    const { activity, moves } = await rest();
    press(moves[0], 0);
    await drain();
    expect([activity, room.record().moves]).toEqual(['input', [move]]);
  });

  test.each([[SHOW], [SOLO], [SHARED]])('plays %j the same through skips, hurries and pauses', async (seats) => {
    const record = recordOf(game, seats, { seed: 5 });
    const random = seededRandom(9);
    // Animations land and end when the dice say, even after they have been skipped.
    const pending = [];
    const show = ({ land }) => new Promise((resolve) => pending.push(land, resolve));
    const { actor, room, pace, status, answer } = sit(record, { show });
    const meddlings = [
      () => actor.send({ type: 'SKIP' }),
      () => actor.send({ type: 'HURRY' }),
      () => pace.setHold('dialog', !pace.isHeld()),
      () => pending.shift()?.(),
      () => pending.shift()?.(),
      () => ['input', 'curtain', 'waiting'].includes(status().activity) && answer(),
    ];
    for (let step = 0; step < 50_000 && !['over', 'failed'].includes(status().activity); step++) {
      meddlings[Math.floor(random() * meddlings.length)]();
      await (random() < 0.5 ? drain() : null);
    }
    expect(status()).toMatchObject({ activity: 'over', shown: { log: eventsOf(room) } });
    expect(room.record()).toEqual(await undisturbed(record));
  });

  test.each(['instant', 'normal'])('keeps the deciding result up at %s speed, through any taps', async (speed) => {
    const last = turnWhere(recordOf(game, SOLO), ({ isPerson, after }) => isPerson && after.toAct === null);
    vi.useFakeTimers();
    const { actor, status } = sit(last.record, { speed, hasReader: true });
    actor.send({ type: 'MOVE', moves: [last.move], moveCount: status().moveCount });
    let timeUp = 0;
    for (await vi.advanceTimersByTimeAsync(0); status().activity !== 'over'; await vi.advanceTimersByTimeAsync(100)) {
      if (['scored', 'judged'].includes(status().shown.log.at(-1).type)) timeUp += 100;
      actor.send({ type: 'SKIP' });
    }
    expect(timeUp).toBe(CLOSING_MS);
  });

  test('lets no bot move and shows nothing while it is held', async () => {
    vi.useFakeTimers();
    const { room, pace, seen, status } = sit(recordOf(game, SHOW), { speed: 'normal' });
    await vi.advanceTimersByTimeAsync(1000);
    pace.setHold('hidden', true);
    pace.setHold('dialog', true);
    const held = [room.moveCount, seen.length];
    await vi.advanceTimersByTimeAsync(60_000);
    pace.setHold('dialog', false);
    await vi.advanceTimersByTimeAsync(60_000);
    expect([room.moveCount, seen.length]).toEqual(held);
    pace.setHold('hidden', false);
    await vi.runAllTimersAsync();
    expect(status().activity).toBe('over');
  });

  const error = new Error('It broke.');
  const throwing = () => {
    throw error;
  };
  test.each([
    ['a bot that rejects', { askBot: () => Promise.reject(error) }],
    ['a bot that throws', { askBot: throwing }],
    ['a bot that cheats', { askBot: async () => 'win' }],
    ['a save that throws', { save: throwing }],
  ])('reports %s, and makes no move', async (_, ports) => {
    const { room, errors } = sit(recordOf(game, SHOW), ports);
    await vi.waitFor(() => expect(errors).toHaveLength(1));
    expect([errors[0].message, room.moveCount]).toEqual([expect.stringMatching(/It broke|illegal/), 0]);
  });

  test.each([
    ['an animation that rejects', { show: () => Promise.reject(error) }],
    ['an animation that throws', { show: throwing }],
    ['a person’s save that throws', { save: throwing }],
  ])('ends in `failed` with %s', async (_, ports) => {
    const { actor, playOut } = sit(recordOf(game, ['human', 'easy']), ports);
    expect(await playOut()).toMatchObject({ activity: 'failed', moves: [] });
    expect(actor.getSnapshot().context.error.message).toBe('It broke.');
  });

  test('aborts its animation and drops a late answer once it is stopped', async () => {
    const signals = [];
    const showing = sit(recordOf(game, SHOW), { show: (_, signal) => never(signals.push(signal)) });
    const answers = [];
    const thinking = sit(recordOf(game, SHOW), { askBot: () => new Promise((resolve) => answers.push(resolve)) });
    await drain();
    showing.actor.stop();
    thinking.room.close();
    answers[0](turnOf(thinking.room.record()).legal[0]);
    await drain();
    expect([signals.map(({ aborted }) => aborted), thinking.saves]).toEqual([[true], []]);
  });
});

test('a lifted curtain can be lowered again', async () => {
  const { actor, seen, rest, answer } = sit(recordOf('zoo', ['human', 'human']));
  await rest();
  answer();
  expect((await rest()).shown.view.hand).toHaveLength(5);
  actor.send({ type: 'COVER' });
  expect(await rest()).toMatchObject({ activity: 'curtain', shown: { view: { hand: [] } } });
  expect(seen.findLast(({ by }) => by === 'sync').shown).toMatchObject({
    view: { hand: [] },
    states: { desk: 'curtain' },
  });
  answer();
  expect(seen.findLast(({ by }) => by === 'sync').shown.states.desk).toBeUndefined();
});

test('a card and its claim are made together, or not at all', async () => {
  const record = recordOf('zoo', ['human', 'human']);
  const [card] = turnOf(record).legal;
  for (const [claim, made] of [
    ['claim 1 lion', [card, 'claim 1 lion']],
    ['claim 2 lion', []],
  ]) {
    const { actor, room, rest, answer } = sit(record);
    await rest();
    answer();
    actor.send({ type: 'MOVE', moves: [card, claim], moveCount: 0 });
    await rest();
    expect(room.record().moves).toEqual(made);
  }
});

test('"skip to scoring" passes the bots’ turns unseen, and stops at the marks', async () => {
  const isOut = ({ state }) => state.apprentices[1].status !== 'in';
  const { actor, seen, rest } = sit(recordWhere(recordOf('abra', SOLO), isOut), { speed: 'fast' });
  actor.send({ type: 'HURRY' });
  expect(await rest()).toMatchObject({ activity: 'waiting', isHurrying: false });
  expect(seen.filter(({ by }) => by === 'show').map(({ event }) => event.type)).toEqual(['scored']);
});
