import { describe, expect, test } from 'vitest';
import { gradeOf } from '../../src/core/accuracy.ts';
import { sum } from '../../src/core/lists.ts';
import { rulesOf } from '../../src/core/rules.ts';
import { abraAdvisor } from '../../src/games/abra/advisor.ts';
import { master } from '../../src/games/abra/bots/master.ts';
import { abraCoach } from '../../src/games/abra/coach/index.ts';
import { abraEngine } from '../../src/games/abra/engine/index.ts';
import { randomGame, stepsOf } from '../engines/random-play.ts';
import { stateAfter, twinViews, viewOf } from './bots-positions.ts';

const rules = rulesOf(abraEngine);
const draws = (piles) => piles.split(' ').map((pile) => `draw ${pile}`);
function judge(state, move, rivals) {
  const { made, best, cost } = abraCoach.judge(viewOf(state), [move], undefined, rivals);
  const words = { odds: abraAdvisor.oddsOf(made), reason: abraAdvisor.reasonFor(best, made) };
  return { made, best, cost, ...words, mistake: ['mistake', 'blunder'].includes(gradeOf(cost)) };
}

describe('verdicts', () => {
  // Seat 1 fails on its second card. Seat 0 has two cats and the feather, and is offered the 7.
  const tops = { blue: ['cat2', 'cat1', 'rabbit4'], red: ['rabbit3'], yellow: ['cat1', 'cat-grimoire'] };
  const offeredSeven = (scores) => stateAfter(tops, draws('red blue yellow blue yellow blue'), scores);

  test('declining the 7 with two cats and the feather is a mistake', () => {
    expect(judge(offeredSeven(), 'decline')).toMatchObject({
      mistake: true,
      made: { moves: ['decline'], facts: { action: 'decline', diploma: 7, points: 12, risk: 3 / 12 } },
      best: { moves: ['take'], facts: { action: 'take', diploma: 7, points: 12 } },
    });
    const { made, best, mistake } = judge(offeredSeven(), 'take');
    expect({ made, mistake }).toEqual({ made: best, mistake: false });
  });

  test('a take that wins the game is certain', () => {
    const { best, runnerUp } = abraCoach.advise(viewOf(offeredSeven([10, 21])));
    expect(best).toMatchObject({ moves: ['take'], winChance: 1 });
    expect(abraAdvisor.reasonFor(best, runnerUp)).toBe('it wins the game on 22');
  });

  test('a take that ends level with a rival is a shared win, and worth half', () => {
    const { made } = judge(offeredSeven([10, 22]), 'take');
    expect(made.winChance).toBe(0.5);
    expect(abraAdvisor.reasonFor(made, judge(offeredSeven([10, 22]), 'decline').made)).toBe(
      'it ends the game in a shared win, on 22',
    );
  });

  test('a bad move costs no less for being made far behind', () => {
    const [even, behind] = [judge(offeredSeven(), 'decline'), judge(offeredSeven([0, 21]), 'decline')];
    expect(behind.best.winChance).toBeLessThan(even.best.winChance / 2);
    expect(behind.cost).toBeGreaterThan(even.cost / 2);
  });

  test('taking a diploma that loses the game is a mistake', () => {
    const moves = ['draw blue', 'take', ...draws('yellow yellow green')];
    const state = stateAfter(
      { blue: ['rabbit4'], yellow: ['rabbit2', 'rabbit2'], green: ['rabbit1'] },
      moves,
      [19, 17],
    );
    expect(judge(state, 'take')).toMatchObject({
      mistake: true,
      made: { winChance: 0 },
      reason: 'the 5 would leave you on 22, and a rival would finish ahead on 23 or more',
    });
  });

  test('a diploma that reaches the goal too soon is declined for the rival who can still finish ahead', () => {
    const cards = { yellow: ['rabbit2', 'cat1', 'rabbit2'], red: ['rabbit3', 'potion'], green: ['cat1', 'cat1'] };
    const moves = [...draws('yellow red yellow green'), 'draw red', 'draw green', 'draw yellow'];
    expect(judge(stateAfter(cards, moves, [18, 14]), 'take')).toMatchObject({
      best: { moves: ['decline'], facts: { risk: 0 } },
      reason: 'the 4 would leave you on 23, with no answer if a rival finishes ahead with the 8',
    });
  });

  test('a draw comes with its exact risk, and the diploma just declined is no new one', () => {
    const state = rules.apply(offeredSeven(), 'decline').state;
    expect(judge(state, 'draw red')).toMatchObject({
      mistake: true,
      odds: '73% to fail, and 0% to reach a new diploma',
      best: { moves: ['draw green'] },
      reason: expect.stringMatching(/^(25% to fail, against 73%|58% to reach the 8, against 0%) for red$/),
    });
  });

  // Seat 1 fails. Seat 0 has two cats and a potion, and green's top two are a cat and a rabbit.
  const potionTops = { red: ['potion'], blue: ['cat2', 'cat1'], yellow: ['cat1', 'cat1'], green: ['cat1', 'rabbit1'] };
  const withPotion = (...moves) => stateAfter(potionTops, [...draws('red blue yellow blue yellow'), ...moves]);

  test('a potion fails only if both cards do', () => {
    expect(judge(withPotion(), 'potion green').odds).toMatch(/^5% to fail/);
  });

  test('keeping the third cat is a mistake', () => {
    expect(judge(withPotion('potion green'), 'keep first')).toMatchObject({
      mistake: true,
      reason: 'you would fail with a black cat',
      best: { moves: ['keep second'] },
    });
  });

  test('drawing the cat that the potion showed is a mistake', () => {
    expect(judge(withPotion('potion green', 'keep second'), 'draw green')).toMatchObject({
      mistake: true,
      odds: '100% to fail, and 0% to reach a new diploma',
    });
  });

  test('an illegal move is refused', () => {
    expect(() => judge(offeredSeven(), 'draw red')).toThrow(/"draw red" is illegal/);
  });
});

describe('a habit that has been named', () => {
  const after = (seed, moves) =>
    moves.reduce((state, move) => rules.apply(state, move).state, rules.start({ players: 2, seed }).state);

  test.each([
    [
      'leading the copycat to a pile of cats',
      'hamster',
      after(5, [...draws('green green red red red'), 'decline', 'draw red', 'decline']),
      'draw blue',
    ],
    [
      'showing red to the rival who then draws nothing else',
      'wolf',
      after(
        18,
        'blue - yellow yellow - yellow yellow - yellow - yellow - red -'
          .split(' ')
          .map((pile) => (pile === '-' ? 'decline' : `draw ${pile}`)),
      ),
      'draw red',
    ],
  ])('makes %s a good move', (_, habit, state, move) => {
    const gradeAgainst = (rival) => gradeOf(judge(state, move, [null, rival]).cost);
    expect([gradeAgainst({ level: 'easy' }), gradeAgainst({ level: 'easy', habit })]).toEqual(['mistake', 'good']);
  });
});

test.each([2, 3, 5])("the hint is master's move, and no hidden card changes a verdict, at a table of %i", (players) => {
  for (const [view, twin] of twinViews(players, 6)) {
    const move = rules.legalMoves(view).at(-1);
    expect(abraCoach.advise(view).best.moves).toEqual([master(view)]);
    expect(abraCoach.judge(twin, [move])).toEqual(abraCoach.judge(view, [move]));
    expect(abraCoach.winChances(twin)).toEqual(abraCoach.winChances(view));
  }
});

describe('win chances', () => {
  test.each([2, 3, 4, 5])('sum to 1 at every step of a game of %i, and end on its winners', (players) => {
    const options = { players, seed: 3 };
    const steps = stepsOf(abraEngine, options, randomGame(rules, options).moves);
    const chances = steps.map(({ state }) => abraCoach.winChances(rules.view(state, null)));
    for (const shares of chances) {
      expect(shares).toHaveLength(players);
      expect(Math.min(...shares)).toBeGreaterThanOrEqual(0);
      expect(sum(shares)).toBeCloseTo(1, 9);
    }
    const { winners, scores } = steps.at(-1).state;
    expect(chances.at(-1)).toEqual(scores.map((_, seat) => (winners.includes(seat) ? 1 / winners.length : 0)));
  });

  test('start near even, and favour a big lead', () => {
    const firstSeatChance = (scores) => abraCoach.winChances(rules.view(stateAfter({}, [], scores), null))[0];
    expect(Math.abs(firstSeatChance([0, 0]) - 0.5)).toBeLessThan(0.05);
    expect(firstSeatChance([19, 0])).toBeGreaterThan(0.9);
    expect(firstSeatChance([0, 19, 0])).toBeLessThan(0.1);
  });
});
