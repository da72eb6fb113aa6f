import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { UNDO_MS } from '../../src/charts/table-setup.ts';
import { repeat, sum } from '../../src/core/lists.ts';
import { seededRandom, shuffled } from '../../src/core/random.ts';
import { explainCount } from '../../src/games/zoo/describe.ts';
import { callMatters, upsetOf } from '../../src/games/zoo/drama.ts';
import { BOX } from '../../src/games/zoo/engine/cards.ts';
import { zooEngine } from '../../src/games/zoo/engine/index.ts';
import { meterSteps } from '../../src/games/zoo/scene/call/meter.ts';
import { zooPoses } from '../../src/games/zoo/scene/poses.ts';
import { finished, recordOf, stateOf } from '../browser/helpers/records.ts';
import { drain, sit } from '../charts/sit.ts';
import { STANDARD } from '../engines/standard.ts';
import { actOut } from './act-out.ts';
import { pileRecord } from './called-pile.ts';

const SOLO = ['human', 'easy', 'easy'];
const FIVE_FOXES = { count: 5, animal: 'fox' };

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

describe('a face-off', () => {
  test('is the same in every move, sound, face and millisecond, until a card that differs shows its face', async () => {
    const card = fc.constantFrom('fox1', 'fox3', 'lion2', 'wild2', 'unify-count', 'unify-species', 'ban');
    const piles = fc.tuple(
      fc.array(card, { maxLength: 8 }),
      fc.array(fc.tuple(card, card), { minLength: 1, maxLength: 3 }),
    );
    const isComparable = ([common, rest]) => common.length + rest.length > 1 && rest[0][0] !== rest[0][1];
    const property = fc.asyncProperty(piles.filter(isComparable), async ([common, rest]) => {
      const runs = [];
      for (const side of [0, 1]) runs.push(await actOut([...common, ...rest.map((pair) => pair[side])], FIVE_FOXES));
      const parting = runs[0].notes.findIndex(
        (note, index) => JSON.stringify(note) !== JSON.stringify(runs[1].notes[index]),
      );
      const [first, second] = runs.map(({ notes }) => notes[parting]);
      expect([first.what, second.what]).toEqual(
        rest[0].map((name) => expect.stringContaining(`"repaint","zoo:${name}:`)),
      );
      expect(first.at).toBe(second.at);
      const flips = runs[0].notes.slice(0, parting).filter(({ what }) => what === '["sound","flip"]');
      expect(flips).toHaveLength(common.length + 1);
    });
    await fc.assert(property, { numRuns: 40, seed: 1 });
  });

  test('has the meter jump when a function card turns, and fall back when a ban does', async () => {
    const { notes } = await actOut(['fox2', 'lion3', 'unify-species', 'ban', 'ban', 'unify-count'], FIVE_FOXES);
    const counts = notes.flatMap(({ what }) => /"zoo:lettering:(\d+):/.exec(what)?.[1] ?? []);
    expect(counts).toEqual(['0', '2', '5', '2', '5', '2']);
  });

  test.each([
    [2, 2],
    [6, 3],
    [15, 5],
    [60, 5],
  ])('turns %i plain cards, and gives its verdict, within %i seconds', async (size, seconds) => {
    expect((await actOut(repeat('fox1', size), FIVE_FOXES)).duration).toBeLessThan(seconds * 1000);
  });

  test('stands every animal that was found on the meter, and fills it to the flag exactly when the claim is reached', () => {
    for (const claimed of [1, 2, 7, 10, 11, 12, 59, 168]) {
      for (const count of [0, 1, 4, claimed - 1, claimed, claimed + 3, 168]) {
        const { toGoal, beyond } = meterSteps(claimed, count);
        expect(sum([...toGoal, ...beyond].map(({ animals }) => animals))).toBe(count);
        expect(toGoal.every(({ room, animals }) => animals === room)).toBe(count >= claimed);
        expect(toGoal.length + beyond.length).toBeLessThanOrEqual(12);
      }
    }
  });

  test.each([
    ['a small pile', 4, [0, 0, 0], 0, false],
    ['a big pile of one’s own', 9, [0, 0, 0], 0, true],
    ['the same pile between others', 9, [0, 0, 0], 2, false],
    ['a small pile that could end the match', 4, [0, 26, 0], 2, true],
    ['one card, whatever it could do', 1, [29, 29, 0], 0, false],
  ])('gets its full length or not, for %s', (_, size, scores, desk, matters) => {
    const view = {
      options: STANDARD.zoo,
      scores,
      pile: repeat({}, size),
      bids: [{ seat: 1 }],
      showdown: { caller: 0 },
    };
    expect(callMatters({ view, desk })).toBe(matters);
  });

  test('gets its full length for a tall story, but only from those who are in it', () => {
    const view = (count) => ({
      options: STANDARD.zoo,
      scores: [0, 0, 0],
      pile: repeat({}, 4),
      bids: [{ seat: 1, count }],
      showdown: { caller: 0 },
    });
    const matters = (count, desk) => callMatters({ view: view(count), desk });
    expect([matters(9, 0), matters(8, 0), matters(9, 2)]).toEqual([true, false, false]);
  });
});

test.each([
  [
    ['fox1', 'ban', 'unify-species', 'ban'],
    ['The 2 bans cancel each other.', 'All same: all animals count as foxes.'],
  ],
  [['unify-count', 'ban'], ['A ban cancels All 1.']],
  [['ban', 'ban', 'ban', 'unify-count'], ['3 bans cancel All 1.']],
  [['wild1', 'ban'], ['Wilds count as foxes.']],
  [['fox1', 'lion2'], []],
])('the verdict on %j explains its special cards', (cards, notes) => {
  expect(explainCount(cards, 'fox', STANDARD.zoo)).toEqual(notes);
});

test('the characters sit the same, whatever the hidden cards are', () => {
  const state = stateOf(pileRecord(SOLO, ['fox2', 'ban', 'lion1'], '3 fox'));
  const posesWith = (seed) => {
    const cards = shuffled(BOX, seededRandom(seed));
    const hands = state.hands.map((hand) => cards.splice(0, hand.length));
    const pile = state.pile.map((added) => ({ ...added, card: cards.pop() }));
    return JSON.stringify([0, 1, 2].map((seat) => zooPoses(zooEngine.view({ ...state, hands, pile }, seat))));
  };
  expect(new Set([1, 2, 3, 4].map(posesWith)).size).toBe(1);
});

describe('the chart', () => {
  const stepsOf = (seen) => [...new Set(seen.flatMap(({ shown }) => shown.states.step ?? []))];

  test('goes to the verdict at one skip, and waits there', async () => {
    const record = pileRecord(SOLO, ['fox2', 'unify-species', 'lion1', 'ban', 'ban', 'wild1'], '6 fox');
    const { actor, seen, rest, status } = sit(record, {
      show: ({ event }) => new Promise((done) => event.type === 'judged' && done()),
    });
    actor.send({ type: 'MOVE', moves: ['call'], moveCount: (await rest()).moveCount });
    await vi.waitFor(() => expect(status().playing?.type).toBe('called'));
    actor.send({ type: 'SKIP' });
    expect(await rest()).toMatchObject({ activity: 'waiting', isHurrying: false });
    expect(seen.filter(({ by }) => by === 'show').map(({ event }) => event.type)).toEqual(['called', 'judged']);
  });

  test.each([
    [['easy', 'easy', 'human'], 'passing', 'input'],
    [['human', 'easy', 'easy'], 'reading', 'waiting'],
  ])('after one card is called at the table %j, is %s', async (players, step, activity) => {
    const askBot = async ({ view }) => (view.round === 1 ? 'call' : view.phase === 'opening' ? 'draw' : 'claim 1 fox');
    const { seen, rest } = sit(recordOf('zoo', players, { moves: ['draw', 'claim 1 fox'] }), { askBot });
    expect((await rest()).activity).toBe(activity);
    expect(stepsOf(seen)).toContain(step);
  });

  test('says how the count changed only while the card that changed it is on show', async () => {
    const pile = ['lion3', 'unify-species', 'fox2', 'ban', 'ban', 'wild1'];
    const { actor, seen, rest } = sit(pileRecord(SOLO, pile, '6 fox'));
    actor.send({ type: 'MOVE', moves: ['call'], moveCount: (await rest()).moveCount });
    await rest();
    const said = seen.filter(({ by }) => by === 'status').map((status) => upsetOf(status)?.count ?? null);
    expect(said.filter((count, index) => count !== said[index - 1])).toEqual([null, 3, null, 2, null, 5, null]);
  });

  test('goes from the last verdict to the end without a press', async () => {
    const { actor, seen, rest } = sit(finished(recordOf('zoo', ['human', 'human']), 1));
    if ((await rest()).activity === 'curtain') actor.send({ type: 'CONTINUE' });
    actor.send({ type: 'MOVE', moves: ['call'], moveCount: (await rest()).moveCount });
    expect((await rest()).activity).toBe('over');
    expect(stepsOf(seen)).toContain('closing');
  });

  describe('with a move that may be a slip', () => {
    async function propose(speed, byTouch) {
      const table = sit(pileRecord(SOLO, ['fox2', 'fox1', 'lion1'], '3 fox'), {
        speed,
        askBot: () => new Promise(() => {}),
      });
      const { moveCount } = await table.rest();
      vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
      table.actor.send({ type: 'PROPOSE', moves: ['claim 4 fox'], moveCount, byTouch });
      async function madeAfter(milliseconds) {
        await vi.advanceTimersByTimeAsync(milliseconds);
        await drain();
        return table.room.record().moves.slice(moveCount);
      }
      return { ...table, moveCount, madeAfter };
    }

    test.each([
      ['normal', false],
      ['instant', true],
    ])('at %s speed makes it by itself after a moment', async (speed, byTouch) => {
      const { madeAfter, status } = await propose(speed, byTouch);
      expect(await madeAfter(UNDO_MS - 1)).toEqual([]);
      expect(status()).toMatchObject({ proposed: 'claim 4 fox', moves: [] });
      expect(await madeAfter(1)).toEqual(['claim 4 fox']);
    });

    test('makes a click at instant speed at once', async () => {
      expect(await (await propose('instant', false)).madeAfter(0)).toEqual(['claim 4 fox']);
    });

    test('takes it back for good', async () => {
      const { actor, madeAfter, status } = await propose('normal', true);
      actor.send({ type: 'UNDO' });
      expect([await madeAfter(2 * UNDO_MS), status().activity]).toEqual([[], 'input']);
    });

    test('is not hurried by a tap', async () => {
      const { actor, madeAfter } = await propose('normal', true);
      actor.send({ type: 'SKIP' });
      expect(await madeAfter(UNDO_MS - 1)).toEqual([]);
    });

    test('gives way to another, which waits as long', async () => {
      const { actor, madeAfter, moveCount } = await propose('normal', true);
      await madeAfter(UNDO_MS - 1);
      actor.send({ type: 'PROPOSE', moves: ['call'], moveCount, byTouch: true });
      expect([await madeAfter(UNDO_MS - 1), await madeAfter(1)]).toEqual([[], ['call']]);
    });

    test('does not make it behind a dialog', async () => {
      const { pace, madeAfter } = await propose('normal', true);
      pace.setHold('dialog', true);
      expect(await madeAfter(2 * UNDO_MS)).toEqual([]);
    });
  });
});
