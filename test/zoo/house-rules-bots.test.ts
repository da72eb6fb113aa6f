import { describe, expect, test } from 'vitest';
import { anyHouseRules } from '../../scripts/zoo/any-house-rules.ts';
import { shareAgainst } from '../../scripts/zoo/fast-game.ts';
import { attempt } from '../../src/app/puzzles/attempt.ts';
import { keepMistakes } from '../../src/app/puzzles/own-mistakes.ts';
import { ownMistakes } from '../../src/app/puzzles/puzzle-list.ts';
import { run } from '../../src/app/worker/jobs.ts';
import { gradeOf } from '../../src/core/accuracy.ts';
import { stacked } from '../../src/core/lesson.ts';
import { range, repeat, sum, withoutOne } from '../../src/core/lists.ts';
import { LEVELS } from '../../src/core/players.ts';
import { seededRandom } from '../../src/core/random.ts';
import { newRecord } from '../../src/core/record.ts';
import { rulesOf } from '../../src/core/rules.ts';
import { easyPolicy } from '../../src/games/zoo/bots/easy.ts';
import { zooBots } from '../../src/games/zoo/bots/index.ts';
import { mediumPolicy } from '../../src/games/zoo/bots/medium.ts';
import { zooCoach } from '../../src/games/zoo/coach/index.ts';
import { BOX } from '../../src/games/zoo/engine/cards.ts';
import { finalTally } from '../../src/games/zoo/engine/counting.ts';
import { zooEngine } from '../../src/games/zoo/engine/index.ts';
import { boxOf } from '../../src/games/zoo/engine/options.ts';
import { zooHabits } from '../../src/games/zoo/journey/habits.ts';
import { openTab } from '../app/open-tab.ts';
import { recordOf } from '../browser/helpers/records.ts';
import { STANDARD } from '../engines/standard.ts';
import { afterMoves, frozen, ODD_HISTORIES, positionsOf, withHiddenCardsShuffled } from './bots-positions.ts';

const rules = rulesOf(zooEngine);
const viewOf = (state) => frozen(rules.view(state, state.toAct));

/** Two hands, and the top of the deck. */
const TOP = 'lion3 mouse3 mouse3 fox3 fox1  fox2 rabbit1 rabbit2 elephant1 elephant2  lion3 lion3'.split(/ +/);

function dealt(moves, options = {}) {
  const deal = [...TOP, ...TOP.reduce(withoutOne, boxOf({ ...STANDARD.zoo, ...options }))];
  return viewOf(afterMoves(moves.split(', '), { deal, options }));
}

const callsOf = (level, view) => range(20).filter((seed) => zooBots[level](view, seededRandom(seed)) === 'call').length;
const callOf = (view) => zooCoach.judge(view, ['call'], seededRandom(1));

describe.each([
  [{ openFirst: true }, 'play fox3, claim 1 mouse, claim 1 elephant, claim 3 fox'],
  [{ openDraws: true }, 'draw, claim 1 lion, claim 1 elephant, draw, claim 5 lion'],
  [{ wildMice: true }, 'play mouse3, claim 1 mouse, claim 1 fox, play mouse3, claim 2 fox, play fox2, claim 6 lion'],
])('under %j, a claim that the cards in sight make', (options, moves) => {
  test('is called by no level, though some would call it under the standard rules', () => {
    const callersIn = (view) => LEVELS.filter((level) => callsOf(level, view) > 0);
    expect(callersIn(dealt(moves, options))).toEqual([]);
    expect(callersIn(dealt(moves))).not.toEqual([]);
  });

  test('is a mistake to call', () => {
    const { made, best, cost } = callOf(dealt(moves, options));
    expect(made.facts.holds).toBeLessThan(0.2);
    expect(best.moves).not.toEqual(['call']);
    expect(['mistake', 'blunder']).toContain(gradeOf(cost));
  });
});

describe.each([
  [{ openFirst: true }, 'play fox1, claim 1 lion'],
  [{ openDraws: true }, 'draw, claim 1 fox'],
  [{ specials: false }, 'play fox3, claim 1 fox, play fox2, claim 2 fox, play fox1, claim 3 fox, claim 4 lion'],
])('under %j, a claim that no hidden card could make', (options, moves) => {
  test.each(LEVELS)('is always called by %s', (level) => {
    expect(callsOf(level, dealt(moves, options))).toBe(20);
  });

  test('is certain to be false, which it is not under the standard rules', () => {
    expect(callOf(dealt(moves, options))).toMatchObject({ cost: 0, made: { facts: { holds: 1 } } });
    expect(callOf(dealt(moves)).made.facts.holds).toBeLessThan(1);
  });
});

test.each(LEVELS)('%s opens with the truth when its card lies face up', (level) => {
  const view = dealt('draw', { openFirst: true });
  for (const seed of range(20)) expect(zooBots[level](view, seededRandom(seed))).toBe('claim 1 lion');
});

test.each(LEVELS)('%s does not open with a face-up ban', (level) => {
  const view = {
    ...viewOf(afterMoves([], { options: { openFirst: true } })),
    hand: ['ban', 'ban', 'ban', 'ban', 'fox1'],
  };
  for (const seed of range(40)) expect(zooBots[level](view, seededRandom(seed))).not.toBe('play ban');
});

test('with wild mice, medium wins more than its share against two easy bots', () => {
  const options = { ...STANDARD.zoo, wildMice: true };
  expect(shareAgainst(mediumPolicy, easyPolicy, 3, 300, seededRandom(1), options)).toBeGreaterThan(1 / 3);
});

test('a puzzle from one’s own mistake keeps the rules of its match', async () => {
  const [tab, options] = [openTab(), { openDraws: true }];
  const record = newRecord('zoo', recordOf('zoo', ['easy', 'human']).seats, 1, options);
  const [{ card }] = afterMoves(['draw'], { options }).pile;
  const moves = ['draw', `claim 1 ${card.startsWith('fox') ? 'lion' : 'fox'}`];
  const costliest = [{ moveCount: 2, grade: 'mistake', best: { moves: ['call'] } }];
  keepMistakes(tab, { ...record, moves }, { costliest });
  const { made } = await attempt(tab, ownMistakes(tab, 'zoo')[0], ['call'], run);
  expect(made.facts.holds).toBe(1);
});

test('a lead counts for more the nearer the limit is', () => {
  const chanceAt = (limit) =>
    zooCoach.winChances({ ...dealt('draw, claim 1 lion', { limit }), scores: [0, 8] }, seededRandom(1))[0];
  expect(chanceAt(12)).toBeGreaterThan(chanceAt(30) + 0.05);
  expect(chanceAt(30)).toBeGreaterThan(chanceAt(50));
});

test('the master plays five cards from any limit as it does five cards from the standard one', () => {
  const view = dealt('play lion3, claim 1 lion, play fox2, claim 3 fox');
  const movesAt = (limit, score) => {
    const near = { ...view, options: { ...view.options, limit }, scores: [score, score - 3] };
    return range(40).map((seed) => zooBots.master(near, seededRandom(seed)));
  };
  expect(movesAt(12, 7)).toEqual(movesAt(30, 25));
  expect(movesAt(50, 45)).toEqual(movesAt(30, 25));
  expect(movesAt(50, 25)).not.toEqual(movesAt(30, 25));
});

describe.each(range(5))('under random rules %i', (seed) => {
  const [options, players] = [anyHouseRules(seededRandom(seed)), 2 + (seed % 5)];
  const mixed = (view, random) => zooBots[LEVELS[(seed + view.seat) % LEVELS.length]](view, random);
  const states = positionsOf(mixed, players, seed, options);

  test.each(LEVELS)('%s moves legally, and calls no claim that the cards in sight make', (level) => {
    for (const [index, state] of states.slice(0, -1).entries()) {
      const view = viewOf(state);
      const move = zooBots[level](view, seededRandom(index));
      expect(() => rules.apply(state, move)).not.toThrow();
      if (move !== 'call') continue;
      const [seen, { count, animal }] = [view.pile.flatMap(({ card }) => card ?? []), view.bids.at(-1)];
      expect(finalTally(seen, animal, options).count).toBeLessThan(count);
    }
  });

  test('advice is legal, no mistake and blind to hidden cards', () => {
    const state = states[Math.floor((states.length * (seed + 0.5)) / 6)];
    const { moves } = zooCoach.advise(viewOf(state), seededRandom(seed)).best;
    expect(() => moves.reduce((before, move) => rules.apply(before, move).state, state)).not.toThrow();
    const verdict = zooCoach.judge(viewOf(state), moves, seededRandom(seed));
    expect(verdict.cost).toBe(0);
    const other = viewOf(withHiddenCardsShuffled(state, seededRandom(seed)));
    expect(zooCoach.judge(other, moves, seededRandom(seed))).toEqual(verdict);
  });

  test('win chances sum to 1, leave everyone a chance between rounds, and end with the winners', () => {
    const chances = states.map((state) => zooCoach.winChances(rules.view(state, null), seededRandom(1)));
    for (const each of chances) expect(sum(each)).toBeCloseTo(1);
    expect(range(players).filter((seat) => chances.at(-1)[seat] > 0)).toEqual(states.at(-1).winners);
    const openings = chances.filter((_, index) => states[index].phase === 'opening');
    expect(Math.min(...openings.flat())).toBeGreaterThan(0);
  });
});

test.each(Object.entries(ODD_HISTORIES))('with cards face up, every level finds a legal move after %s', (_, moves) => {
  const view = viewOf(afterMoves(moves, { options: { openFirst: true, openDraws: true, wildMice: true } }));
  for (const level of LEVELS) expect(rules.legalMoves(view)).toContain(zooBots[level](view, seededRandom(1)));
});

test.each(['frog', 'penguin', 'tiger', 'shark', 'gorilla'])(
  'the habit of %s calls no claim that face-up cards make',
  (rival) => {
    const deal = stacked(BOX, [...repeat('fox1', 5), ...repeat('fox2', 5), ...repeat('mouse3', 5), 'mouse1']);
    const draws = range(6).flatMap((turn) => ['draw', `claim ${turn + 1} fox`]);
    const moveAt = (claim, options) =>
      zooHabits[rival](viewOf(afterMoves([...draws, claim], { deal, options })), 'draw');
    expect(moveAt('claim 16 mouse', { openDraws: true })).toBeNull();
    expect(moveAt('claim 17 mouse', { openDraws: true })).toBe('call');
    expect(moveAt('claim 16 mouse', {})).toBe('call');
  },
);
