import { describe, expect, test } from 'vitest';
import { range, sum } from '../../src/core/lists.ts';
import { LEVELS } from '../../src/core/players.ts';
import { seededRandom } from '../../src/core/random.ts';
import { rulesOf } from '../../src/core/rules.ts';
import { abraAdvisor } from '../../src/games/abra/advisor.ts';
import { abraBots } from '../../src/games/abra/bots/index.ts';
import { abraCoach } from '../../src/games/abra/coach/index.ts';
import { abraEngine } from '../../src/games/abra/engine/index.ts';
import { abraHabits } from '../../src/games/abra/journey/habits.ts';
import { randomGame } from '../engines/random-play.ts';
import { optionsOf, stateAfter, viewOf } from './bots-positions.ts';

const rules = rulesOf(abraEngine);
const draws = (piles) => piles.split(' ').map((pile) => `draw ${pile}`);
const moveOf = (level, state, seed = 1) => abraBots[level](viewOf(state), seededRandom(seed));
const leaderChance = (scores, options) =>
  abraCoach.winChances(rules.view(stateAfter({}, [], scores, options), null))[0];

/** Seat 1 has failed, and seat 0 is offered the 4. */
function offeredFourAlone(scores, options) {
  const tops = { green: ['rabbit1', 'rabbit1', 'rabbit1', 'rabbit1'], blue: ['cat1', 'cat1', 'cat1'] };
  return stateAfter(tops, draws('green blue green blue green blue green'), scores, options);
}

describe('another goal', () => {
  test('master takes a small diploma only where it wins', () => {
    const moves = (scores) => [12, 22, 40].map((goal) => moveOf('master', offeredFourAlone(scores, { goal })));
    expect(moves([8, 8])).toEqual(['take', 'decline', 'decline']);
    expect(moveOf('master', offeredFourAlone([18, 20], { goal: 40 }))).toBe('decline');
    expect(moveOf('master', offeredFourAlone([36, 38], { goal: 40 }))).toBe('take');
  });

  test('the coach names the win at that goal', () => {
    const { best, runnerUp } = abraCoach.advise(viewOf(offeredFourAlone([8, 8], { goal: 12 })));
    expect([best.winChance, abraAdvisor.reasonFor(best, runnerUp)]).toEqual([1, 'it wins the game on 12']);
  });

  test('a chance goes by the distance from the goal, and a lead counts for less in a longer race', () => {
    expect(leaderChance([8, 2], { goal: 12 })).toBeCloseTo(leaderChance([18, 12]));
    expect(leaderChance([36, 30], { goal: 40 })).toBeCloseTo(leaderChance([18, 12]));
    expect(leaderChance([8, 0], { goal: 40 })).toBeGreaterThan(0.55);
    expect(leaderChance([8, 0], { goal: 40 })).toBeLessThan(leaderChance([8, 0]) - 0.03);
  });
});

describe('face-up tops', () => {
  // Seat 0 has two cats, and only red does not show a third.
  const tops = {
    green: ['cat1', 'cat1', 'cat1'],
    yellow: ['rabbit2', 'cat1'],
    red: ['potion', 'rabbit3'],
    blue: ['cat1'],
  };
  const oneSafe = stateAfter(tops, draws('green yellow green red'), [0, 0], { openTops: true });

  test.each(LEVELS)('%s draws the one card that does not fail it', (level) => {
    for (const seed of range(5)) expect(moveOf(level, oneSafe, seed)).toBe('draw red');
  });

  test.each(LEVELS)('%s takes a diploma when every top would fail it', (level) => {
    const cats = { green: ['cat1'], yellow: ['cat1'], red: ['cat1'], blue: ['cat2', 'cat1', 'rabbit4', 'cat1'] };
    const cornered = stateAfter(cats, draws('blue blue blue'), [0, 0], { openTops: true });
    expect(moveOf(level, cornered)).toBe('take');
  });

  test('the review keeps its chances of winning to itself', () => {
    expect([oneSafe, stateAfter({}, [])].map((state) => abraAdvisor.knowsChances(viewOf(state)))).toEqual([
      false,
      true,
    ]);
  });
});

describe('lucky cats', () => {
  const movesOf = (level, tops, moves, scores) =>
    [false, true].map((luckyCats) => moveOf(level, stateAfter(tops, moves, scores, { luckyCats })));

  test('medium keeps a grimoire with a cat on it', () => {
    const tops = { red: ['potion'], green: ['rabbit1'], yellow: ['grimoire', 'cat-grimoire'] };
    expect(movesOf('medium', tops, [...draws('red green'), 'potion yellow'])).toEqual(['keep first', 'keep second']);
  });

  test('master takes a 4 with which one cat wins', () => {
    const tops = { blue: ['cat2', 'cat1'], green: ['cat1'], yellow: ['rabbit2', 'rabbit2'] };
    expect(movesOf('master', tops, draws('green blue yellow blue yellow'), [15, 21])).toEqual(['decline', 'take']);
  });
});

test.each(range(8))('every level and the coach keep to the legal moves under mix %i of the rules', (seed) => {
  const [players, options] = [2 + (seed % 4), optionsOf(seed)];
  const { states, moves } = randomGame(rules, { players, seed, options });
  const habits = Object.keys(abraHabits);
  for (const place of range(3).map((index) => Math.floor(((index + 1) * (moves.length - 1)) / 3))) {
    const [state, view] = [states[place], viewOf(states[place])];
    for (const level of LEVELS) expect(rules.legalMoves(view)).toContain(moveOf(level, state));

    const rivals = range(players).map((seat) => ({ level: 'hard', habit: habits[(place + seat) % habits.length] }));
    const { made, best, cost } = abraCoach.judge(view, [moves[place]], undefined, rivals);
    expect(made.moves).toEqual([moves[place]]);
    expect(cost >= 0 && cost <= 1 && best.winChance <= 1 + 1e-9).toBe(true);
    expect(sum(abraCoach.winChances(rules.view(state, null)))).toBeCloseTo(1);
  }
  const end = states.at(-1);
  expect(sum(end.winners.map((seat) => abraCoach.winChances(rules.view(end, null))[seat]))).toBeCloseTo(1);
});
