import { describe, expect, test } from 'vitest';
import { rulesOf } from '../../src/core/rules.ts';
import { BOX, byPile } from '../../src/games/abra/engine/cards.ts';
import { abraEngine } from '../../src/games/abra/engine/index.ts';
import { randomGame, stacked } from './random-play.ts';

const rules = rulesOf(abraEngine);
const after = (state, ...moves) => moves.reduce((before, move) => rules.apply(before, move).state, state);
const movesIn = (state) => rules.legalMoves(rules.view(state, rules.toAct(state)));
const statuses = (state) => state.apprentices.map(({ status }) => status);
const FAILED = { status: 'failed' };
const DRAWS = ['draw green', 'draw yellow', 'draw red', 'draw blue'];

/** The first exam with these holdings by seat, these cards on top of the piles, and seat 0 to act. */
function position(holdings, tops = {}, table = {}) {
  const deal = [byPile((pile) => stacked(BOX[pile], tops[pile] ?? []))];
  const { state } = rules.start({ players: holdings.length, seed: 1, deal });
  const apprentices = state.apprentices.map((newcomer, seat) => ({ ...newcomer, ...holdings[seat] }));
  return { ...state, apprentices, ...table };
}

describe('the examples', () => {
  test('by day, diploma 6 with two cats and the feather is 11 points', () => {
    const state = position([{ rabbits: 5, cats: 2 }, FAILED], { green: ['rabbit1'] }, { feather: 0 });
    expect(rules.scores(after(state, 'draw green', 'take'))).toEqual([11, 0]);
  });

  test('by night, diploma 9 with three cats and one wool ball is 12 points', () => {
    const night = { time: 'night', diplomas: [3, 5, 7, 9, 11] };
    const state = position([{ rabbits: 8, cats: 3, wool: 1 }, FAILED], { green: ['rabbit1'] }, night);
    expect(rules.scores(after(state, 'draw green', 'take'))).toEqual([12, 0]);
  });

  test('one cat and no wool fails on cat2', () => {
    const state = after(position([{ cats: 1 }, {}], { blue: ['cat2'] }), 'draw blue');
    expect(state.apprentices[0]).toMatchObject({ status: 'failed', failure: 'cats' });
  });

  test('6 rabbits fail on rabbit2 once the 8 is taken', () => {
    const state = position([{ rabbits: 7 }, { rabbits: 6 }, {}], { green: ['rabbit1'], yellow: ['rabbit2'] });
    expect(after(state, 'draw green', 'take', 'draw yellow').apprentices[1].failure).toBe('rabbits');
  });

  test('3 rabbits play on after rabbit2 once the 5 is taken', () => {
    const state = position([{ rabbits: 3 }, { rabbits: 3 }], { yellow: ['rabbit2', 'rabbit2'] });
    expect(movesIn(after(state, 'draw yellow', 'take', 'draw yellow'))).toEqual(DRAWS);
  });

  test('a declined 5 is offered again after a cat, if it is still there', () => {
    const tops = { green: ['rabbit1', 'cat1'], yellow: ['rabbit2'] };
    const declined = after(
      position([{ rabbits: 4, cats: 1 }, { rabbits: 3 }], tops),
      'draw green',
      'decline',
      'draw yellow',
    );
    expect(movesIn(after(declined, 'decline', 'draw green'))).toEqual(['take', 'decline']);
    expect(movesIn(after(declined, 'take', 'draw green'))).toEqual(DRAWS);
  });
});

describe('the rules', () => {
  test('the piles hold what the card backs show', () => {
    const copies = (cards) =>
      Object.fromEntries(cards.map((card) => [card, cards.filter((one) => one === card).length]));
    expect(byPile((pile) => copies(rules.view(position([{}, {}]), null).piles[pile]))).toEqual({
      green: { rabbit1: 7, cat1: 3, grimoire: 2 },
      yellow: { rabbit2: 5, cat1: 4, 'cat-grimoire': 1, grimoire: 1, potion: 1 },
      red: { rabbit3: 3, cat1: 4, 'cat-grimoire': 2, potion: 3 },
      blue: { rabbit1: 1, rabbit2: 1, rabbit3: 1, rabbit4: 1, cat1: 3, cat2: 1, 'cat-grimoire': 2, wool: 2 },
    });
  });

  test.each([
    [17, [], 21],
    [18, [0], 22],
  ])('a 4 on top of %i points gives the winners %j', (score, winners, total) => {
    const state = after(position([{ rabbits: 3 }, FAILED], {}, { scores: [score, 0] }), 'draw green', 'take');
    expect([rules.winners(state), rules.scores(state)]).toEqual([winners, [total, 0]]);
  });

  test('an illegal move names its cause', () => {
    const state = position([{ rabbits: 3, potions: 1 }, {}]);
    expect(() => after(state, 'take')).toThrow('no diploma is on offer');
    expect(() => after(state, 'keep first')).toThrow('no potion is showing');
    expect(() => after(state, 'draw green', 'draw green')).toThrow('taken or declined first');
    expect(() => after(state, 'potion red', 'draw green')).toThrow('must be kept first');
    expect(() => after(state, 'draw green', 'take', 'potion red')).toThrow('has no potion');
    expect(() => after({ ...state, piles: { ...state.piles, red: [] } }, 'draw red')).toThrow('that pile is empty');
  });

  test('a deal must hold just the cards of each pile', () => {
    const start = (green) => () => rules.start({ players: 2, seed: 1, deal: [BOX, { ...BOX, green }] });
    expect(start(BOX.green.slice(1))).toThrow('the green pile of exam 2 has 11 cards, not 12');
    expect(start(BOX.green.with(0, 'wool'))).toThrow('"wool" does not belong');
    expect(start(BOX.green.with(0, 'cat1'))).toThrow('too many "cat1"');
  });
});

describe('the rulings', () => {
  test('taking a diploma ends only your exam, and that diploma is gone', () => {
    const state = after(position([{ rabbits: 3 }, {}, {}]), 'draw green', 'take');
    expect(state).toMatchObject({ exam: 1, toAct: 1, diplomas: [5, 6, 7, 8], scores: [0, 0, 0] });
    expect(after(state, 'draw green', 'draw green').toAct).toBe(1);
  });

  test('a player left alone plays on, and cannot leave without a diploma', () => {
    const state = after(position([{}, FAILED]), 'draw green', 'draw green');
    expect([state.exam, state.toAct, movesIn(state)]).toEqual([1, 0, DRAWS]);
  });

  test('there is no limit on exams', () => {
    let { state } = rules.start({ players: 2, seed: 3 });
    while (state.exam <= 100) state = after(state, movesIn(state).at(-1));
    expect([rules.scores(state), rules.winners(state)]).toEqual([[0, 0], []]);
  });

  test('when a diploma is taken, all who have outgrown the rest fail at once', () => {
    const state = after(
      position([{ rabbits: 7 }, { rabbits: 8 }, { rabbits: 7 }, { rabbits: 8 }], {}, { feather: 3 }),
      'draw green',
      'take',
    );
    expect([statuses(state), state.toAct, state.feather]).toEqual([['passed', 'failed', 'in', 'failed'], 2, null]);
  });

  test('the feather can be stolen from a player with a diploma', () => {
    const state = position(
      [{ rabbits: 3 }, { rabbits: 4 }],
      { green: ['rabbit1', 'grimoire', 'rabbit1'] },
      { feather: 0 },
    );
    expect(rules.scores(after(state, 'draw green', 'take', 'draw green', 'draw green', 'take'))).toEqual([4, 8]);
  });

  test('a fatal cat-grimoire still takes the feather, which goes to the middle', () => {
    const state = after(position([{ cats: 2 }, {}], { red: ['cat-grimoire'] }, { feather: 1 }), 'draw red');
    expect([statuses(state), state.feather]).toEqual([['failed', 'in'], null]);
  });

  test.each([
    [['wool', 'cat2', 'cat1'], 0],
    [['cat2', 'wool', 'cat1'], 0],
    [['wool', 'wool', 'cat2', 'cat1', 'cat1'], 0],
    [['wool', 'cat2', 'cat1', 'cat1'], 1],
    [['wool', 'wool', 'cat2', 'cat1', 'cat1', 'cat1'], 1],
  ])('each wool ball makes room for one cat: %j fails %i times', (blue, failures) => {
    const state = after(position([{}, FAILED], { blue }), ...blue.map(() => 'draw blue'));
    expect(state.history).toHaveLength(failures);
  });

  test('wool cannot undo a failure', () => {
    const state = after(position([{ cats: 2 }, {}], { blue: ['cat1', 'wool'] }), 'draw blue', 'draw blue');
    expect([statuses(state), state.toAct]).toEqual([['failed', 'in'], 1]);
  });

  test('potions are held, spent one a turn, and then gone', () => {
    const two = after(position([{}, FAILED], { red: ['potion', 'potion'] }), 'draw red', 'draw red');
    expect(movesIn(after(two, 'potion green'))).toEqual(['keep first', 'keep second']);
    expect(movesIn(after(two, 'potion green', 'keep first'))).toContain('potion green');
    expect(movesIn(after(two, 'potion green', 'keep first', 'potion green', 'keep first'))).toEqual(DRAWS);
  });

  test('a potion needs a pile of two cards', () => {
    const piles = { green: ['cat1'], yellow: ['cat1', 'cat1'], red: [], blue: [] };
    const state = position([{ potions: 1 }, {}], {}, { piles, order: piles });
    expect(movesIn(state)).toEqual(['draw green', 'draw yellow', 'potion yellow']);
    expect(() => after(state, 'potion green')).toThrow('at least two cards');
  });

  test("others see a potion's pile and the card kept, but not its depth or the card left", () => {
    const look = (blue) => after(position([{ potions: 1 }, {}], { blue }), 'potion blue');
    const [onTop, below] = [look(['wool', 'cat2']), look(['cat2', 'wool'])];
    expect([0, 1, null].map((seat) => rules.view(onTop, seat).peek)).toEqual([['wool', 'cat2'], null, null]);
    const [first, second] = [after(onTop, 'keep first'), after(below, 'keep second')];
    expect(rules.view(first, 1)).toEqual(rules.view(second, 1));
    expect(rules.view(first, 1).turns).toEqual([{ seat: 0, action: 'potion', pile: 'blue', card: 'wool' }]);
    expect([0, 1].map((seat) => rules.view(second, seat).knownTops.blue)).toEqual(['cat2', null]);
    const drawn = after(second, 'draw blue');
    expect([drawn.apprentices[1].cats, rules.view(drawn, 0).knownTops.blue]).toEqual([2, null]);
  });

  test('each exam starts afresh, day and night by turns, with the next opener', () => {
    const { states } = randomGame(rules, { players: 3, seed: 8 });
    const openings = states.filter((state, index) => state.exam !== states[index - 1]?.exam);
    expect(openings.length).toBeGreaterThan(3);
    expect(new Set(openings.map((state) => JSON.stringify(state.order))).size).toBe(openings.length);
    openings.forEach((state, index) => {
      const sky =
        index % 2 ? { time: 'night', diplomas: [3, 5, 7, 9, 11] } : { time: 'day', diplomas: [4, 5, 6, 7, 8] };
      const apprentices = Array(3).fill({ status: 'in', cards: [], rabbits: 0, cats: 0, wool: 0, potions: 0 });
      expect(state).toMatchObject({ ...sky, toAct: index % 3, feather: null, piles: BOX, apprentices });
    });
  });

  test('equal top scores share the win, and a lower 22 does not', () => {
    const passed = (diploma) => ({ status: 'passed', diploma });
    const state = position([{ rabbits: 3 }, passed(5), passed(6)], {}, { scores: [20, 17, 18] });
    expect(rules.winners(after(state, 'draw green', 'take'))).toEqual([0, 2]);
  });
});
