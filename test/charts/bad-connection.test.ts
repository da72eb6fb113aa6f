import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { statesShowing } from '../../src/charts/named-states.ts';
import { seededRandom } from '../../src/core/random.ts';
import { GAMES, recordOf } from '../browser/helpers/records.ts';
import { beatsOf, CHARTS, eventsOf, sit } from './sit.ts';

const asJson = (value) => JSON.parse(JSON.stringify(value));

/** Carries only JSON, and delays, repeats, reorders and refuses it. Its room waits for nobody. */
function badLine(random, counts) {
  const later = (action) => setTimeout(action, random() * 300);
  return (direct) => {
    direct.ready(0);
    direct.watch(() => later(() => direct.ready(direct.snapshot().moveCount)));
    return {
      ...asJson(direct),
      waitsForTable: false,
      ready: () => {},
      snapshot: () => asJson(direct.snapshot()),
      watch: (listener) =>
        direct.watch((update) => {
          const sent = JSON.stringify(update);
          for (let copies = random() < 0.3 ? 2 : 1; copies > 0; copies--) later(() => listener(JSON.parse(sent)));
        }),
      async submit(...request) {
        await new Promise(later);
        if (random() < 0.25) {
          counts.refused++;
          return 'unavailable';
        }
        if (random() < 0.3) later(() => direct.submit(...asJson(request)));
        return direct.submit(...asJson(request));
      },
    };
  };
}

afterEach(() => vi.useRealTimers());

describe.each(GAMES)('the chart of %s', (game) => {
  test.each([1, 2, 3])('plays the same match over a bad connection, with seed %i', async (seed) => {
    const record = recordOf(game, ['easy', 'human', 'easy'], { seed });
    const direct = sit(record);
    await direct.playOut();

    vi.useFakeTimers();
    const counts = { refused: 0 };
    const { room, status, answer, seen, errors } = sit(record, { connect: badLine(seededRandom(seed), counts) });
    for (let step = 0; step < 20_000 && !['over', 'failed'].includes(status().activity); step++) {
      if (status().activity === 'input') answer();
      await vi.advanceTimersByTimeAsync(100);
    }
    expect(status()).toMatchObject({ activity: 'over', shown: { log: eventsOf(room) } });
    expect([room.record(), errors]).toEqual([direct.room.record(), []]);
    const statuses = seen.filter(({ by }) => by === 'status');
    const refusals = statuses.filter(({ activity, moveCount }, index) => {
      const before = statuses[index - 1];
      return activity === 'input' && before?.activity === 'submitting' && before.moveCount === moveCount;
    });
    expect(counts.refused).toBeGreaterThan(0);
    expect(refusals.filter(({ moves }) => moves.length > 0).length).toBeGreaterThanOrEqual(counts.refused);
  });

  /** A table that is still acting out its first beat when the match is over. */
  async function leftBehind() {
    const connect = (direct) => {
      direct.watch(({ moveCount }) => direct.ready(moveCount));
      direct.ready(0);
      return { ...direct, waitsForTable: false };
    };
    const table = sit(recordOf(game, ['easy', 'easy']), { mine: [0], connect, show: () => new Promise(() => {}) });
    await vi.waitFor(() => expect(table.room.toAct).toBeNull(), 20_000);
    return table;
  }

  test('catches up as far as a beat, and acts that out', async () => {
    const table = await leftBehind();
    const upTo = table.actor.getSnapshot().context.queue.at(-2);
    table.actor.send({ type: 'CATCH_UP', upTo });
    await vi.waitFor(() => expect(table.seen.filter(({ by }) => by === 'show')).toHaveLength(2), 20_000);
    expect(table.status().playing).toEqual(upTo.event);
  });

  test('catches up without an animation or a result to read', async () => {
    const table = await leftBehind();
    table.actor.send({ type: 'CATCH_UP' });
    expect(await table.rest()).toMatchObject({ activity: 'over', shown: { log: eventsOf(table.room) } });
    expect(table.seen.filter(({ by }) => by === 'show')).toHaveLength(1);
  });

  test('is always in the states that the engine is in, wherever it is resumed', async () => {
    const seats = fc.array(fc.constantFrom('human', 'easy'), { minLength: 2, maxLength: 5 });
    const property = fc.asyncProperty(seats, fc.nat(), fc.nat(60), async (players, seed, resumeAt) => {
      const whole = sit(recordOf(game, players, { seed }));
      await whole.playOut();
      const record = whole.room.record();
      const resumed = sit({ ...record, moves: record.moves.slice(0, resumeAt) });
      await resumed.playOut();

      for (const { by, activity, shown } of [...whole.seen, ...resumed.seen]) {
        const isTurn = ['input', 'curtain', 'thinking', 'submitting'].includes(activity);
        if (isTurn) expect(shown.states.phase).toBe(shown.view.phase);
        if (by === 'show' || by === 'sync' || isTurn) expect(shown.states.sky).toBe(shown.view.time);
        if (by === 'show' && game === 'zoo') {
          expect(shown.states.step !== undefined).toBe(['showdown', 'refilling'].includes(shown.view.phase));
        }
      }
      // A replay names the same states without running the chart.
      const beats = beatsOf(whole.room).flat();
      expect(whole.seen.filter(({ by }) => by === 'show').map(({ shown }) => shown.states)).toEqual(
        beats.map(({ event, viewFor }) => statesShowing(CHARTS[game], event, viewFor(null))),
      );
    });
    await fc.assert(property, { numRuns: 12, seed: 1 });
  });
});

test('a chart stops, and says why, when the record can hold no more moves', async () => {
  const connect = (direct) => ({ ...direct, submit: async () => 'too-long' });
  const { actor, status, answer } = sit(recordOf('abra', ['human', 'easy']), { connect });
  await expect.poll(() => status().activity).toBe('input');
  answer();
  await expect.poll(() => status().activity).toBe('failed');
  expect(actor.getSnapshot().context.error.cause).toBe('too-long');
});
