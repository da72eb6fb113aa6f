import { describe, expect, test } from 'vitest';
import { gradeOf } from '../../src/core/accuracy.ts';
import { range, repeat, sum, withoutOne } from '../../src/core/lists.ts';
import { seededRandom } from '../../src/core/random.ts';
import { rulesOf } from '../../src/core/rules.ts';
import { zooAdvisor } from '../../src/games/zoo/advisor.ts';
import { zooBots } from '../../src/games/zoo/bots/index.ts';
import { CALL } from '../../src/games/zoo/bots/table/actions.ts';
import { simulationOf } from '../../src/games/zoo/bots/table/from-view.ts';
import { Simulation } from '../../src/games/zoo/bots/table/simulation.ts';
import { zooCoach } from '../../src/games/zoo/coach/index.ts';
import { chanceOfHolding, likelyPiles } from '../../src/games/zoo/coach/piles.ts';
import { chancesIfTakenBy } from '../../src/games/zoo/coach/win-chances.ts';
import { BOX } from '../../src/games/zoo/engine/cards.ts';
import { zooEngine } from '../../src/games/zoo/engine/index.ts';
import { STANDARD } from '../engines/standard.ts';
import { afterMoves, frozen, ODD_HISTORIES, positionsOf, withHiddenCardsShuffled } from './bots-positions.ts';

const rules = rulesOf(zooEngine);
const viewOf = (state) => frozen(rules.view(state, state.toAct));

const HANDS = 'lion3 lion3 lion3 wild2 mouse1  fox1 fox2 rabbit1 rabbit2 mouse2'.split(/ +/);
const deal = [...HANDS, ...HANDS.reduce(withoutOne, BOX)];
const dealt = (moves) => viewOf(afterMoves(moves.split(', '), { deal }));
const THREE_LIONS_DOWN =
  'play lion3, claim 1 lion, play fox1, claim 2 fox, play lion3, claim 2 lion, play fox2, claim 3 fox, play lion3, claim 3 lion';

describe.each(range(2))('plain verdicts, luck %i', (seed) => {
  test('calling a claim that your own cards prove is a mistake', () => {
    const view = dealt(`${THREE_LIONS_DOWN}, play rabbit1, claim 4 lion`);
    const { made, best, cost } = zooCoach.judge(view, ['call'], seededRandom(seed));
    expect(gradeOf(cost)).toBe('blunder');
    expect(made.facts).toMatchObject({ kind: 'call', stake: 6 });
    expect(made.facts.holds).toBeLessThan(0.3);
    expect(best.moves).not.toEqual(['call']);
  });

  test('raising a claim that no pile could meet is a mistake, and calling it is not', () => {
    const view = dealt(`${THREE_LIONS_DOWN}, play rabbit1, claim 20 fox`);
    const raise = zooCoach.judge(view, ['play wild2', 'claim 20 lion'], seededRandom(seed));
    expect(raise).toMatchObject({ made: { facts: { holds: 0, card: 'wild2', stake: 7 } } });
    expect(gradeOf(raise.cost)).toBe('blunder');
    expect(raise.best).toMatchObject({ moves: ['call'], facts: { isImpossible: true, stake: 6 } });
    const call = zooCoach.judge(view, ['call'], seededRandom(seed));
    expect(call).toEqual({ cost: 0, matters: true, made: call.made, best: call.made });
  });

  test('a wild jump with a sure claim at hand is a mistake', () => {
    const view = dealt(`${THREE_LIONS_DOWN}, play rabbit1, claim 4 fox`);
    expect(gradeOf(zooCoach.judge(view, ['claim 15 mouse'], seededRandom(seed)).cost)).toBe('blunder');
  });

  test('a far-fetched claim is doubted', () => {
    const { moves, facts } = zooCoach.advise(dealt(`${THREE_LIONS_DOWN}, claim 14 mouse`), seededRandom(seed)).best;
    expect(moves).toEqual(['call']);
    expect(facts.holds).toBeGreaterThan(0.65);
  });
});

test('only a chance that hidden cards could change is told as an estimate', () => {
  const oddsOf = (moves, turn) => zooAdvisor.oddsOf(zooCoach.judge(dealt(moves), turn, seededRandom(1)).made);
  expect(oddsOf(`${THREE_LIONS_DOWN}, claim 20 fox`, ['call'])).toBe('100% to win the call');
  expect(oddsOf(`${THREE_LIONS_DOWN}, claim 20 fox`, ['claim 20 lion'])).toBe('0% to be true');
  expect(oddsOf(`${THREE_LIONS_DOWN}, claim 4 lion`, ['call'])).toMatch(/^about \d+% to win the call$/);
});

test('a reason names the card of a claim that another card would back better', () => {
  const view = dealt('play lion3, claim 1 lion');
  const tried = (...turn) => zooCoach.judge(view, turn, seededRandom(1)).made;
  const own = tried('play fox2', 'claim 2 fox');
  const against = (...turn) => zooAdvisor.reasonFor(own, tried(...turn));
  expect(against('play fox2', 'claim 2 rabbit')).toContain('2 rabbits with that card falls 2 short');
  expect(against('play fox1', 'claim 2 rabbit')).toContain('2 rabbits with “1 fox” falls 2 short');
  expect(against('play fox2', 'claim 2 elephant')).toContain('claiming 2 elephants falls 2 short');
});

test('a bad call costs as much when the game is all but lost', () => {
  const view = dealt(`${THREE_LIONS_DOWN}, play rabbit1, claim 4 lion`);
  const { best, cost } = zooCoach.judge({ ...view, scores: [27, 0] }, ['call'], seededRandom(1));
  expect(best.winChance).toBeLessThan(0.1);
  expect(gradeOf(cost)).toBe('blunder');
});

describe('who is claiming', () => {
  const against = (level, habit) => [null, { level, habit }];
  const judged = (view, moves, rivals) => zooCoach.judge(view, moves, seededRandom(1), rivals);
  const lastTrue = (view, rivals) => 1 - judged(view, ['call'], rivals).made.facts.holds;

  test('a level that names its card is believed, and a habit that belies it is not', () => {
    const view = dealt('play lion3, claim 1 lion, play fox1, claim 2 fox, claim 2 lion, play fox2, claim 3 fox');
    expect(lastTrue(view, against('easy'))).toBeGreaterThan(0.8);
    const elephants = dealt(
      'play lion3, claim 1 lion, play fox1, claim 1 elephant, claim 2 lion, play fox2, claim 2 elephant',
    );
    expect(lastTrue(elephants, against('easy')) - lastTrue(elephants, against('easy', 'chick'))).toBeGreaterThan(0.3);
  });

  test.each(['easy', 'medium'])(
    'the claims of %s that are in doubt come true as often as told',
    (level) => {
      const rivals = repeat({ level }, 3);
      // Claims of one round stand or fall together, so only every fifth is asked about.
      const forecasts = range(24)
        .flatMap((seed) => positionsOf(zooBots[level], 3, 500 + seed))
        .filter(({ phase, bids }) => phase === 'raising' && bids.length % 5 === 0)
        .map((state) => {
          const [view, random] = [viewOf(state), seededRandom(1)];
          const told = 1 - chanceOfHolding(simulationOf(view), likelyPiles(view, rivals, random), [CALL]);
          const { loser } = rules.apply(state, 'call').events.find(({ type }) => type === 'judged');
          return { told, error: Number(loser === state.toAct) - told };
        })
        .filter(({ told }) => told < 0.9);
      expect(forecasts.length).toBeGreaterThan(50);
      expect(Math.abs(sum(forecasts.map(({ error }) => error))) / forecasts.length).toBeLessThan(0.1);
    },
    60_000,
  );

  test('a person is read by what their cards have shown', () => {
    const afterRoundsOf = (card) => {
      const bids = [0, 1, 0, 1, 0, 1].map((seat, at) => ({ seat, from: 'hand', count: at + 1, animal: 'rabbit' }));
      const pile = bids.map(({ seat }, at) => ({ seat, from: 'hand', card: seat ? card(at) : 'mouse2' }));
      const round = { bids, pile, caller: 0, count: 0, loser: 0 };
      const view = dealt('play lion3, claim 1 lion, play fox1, claim 2 fox, claim 2 lion, play fox2, claim 3 fox');
      return lastTrue({ ...view, history: [round, { ...round, bids: bids.slice(0, 1), pile: pile.slice(0, 1) }] });
    };
    const [honest, lying] = ['rabbit', 'elephant'].map((animal) => afterRoundsOf((at) => `${animal}${(at + 1) / 2}`));
    expect(honest - lying).toBeGreaterThan(0.1);
  });

  test.each([
    ['hard', 'tiger', 'claim 8 lion'],
    ['hard', 'shark', 'claim 4 lion'],
    ['medium', 'penguin', 'claim 7 lion'],
  ])('a true claim that baits the %s %s is sure to be called, and is no mistake', (level, habit, bait) => {
    const { made, cost } = judged(
      dealt(`${THREE_LIONS_DOWN}, play rabbit1, claim 4 fox`),
      [bait],
      against(level, habit),
    );
    expect([made.facts.called, gradeOf(cost)]).toEqual([1, 'good']);
  });

  test('a bluff of five is never called by the rival who always raises it', () => {
    const view = dealt('play mouse1, claim 1 mouse, play fox1, claim 1 fox');
    const bluff = ['claim 5 elephant'];
    const [known, unknown] = [judged(view, bluff, against('master', 'dragon')), judged(view, bluff, against('master'))];
    expect([known.made.facts.called, gradeOf(known.cost)]).toEqual([0, 'good']);
    expect(gradeOf(unknown.cost)).not.toBe('good');
  });
});

test('a claim is certain when no card is hidden', () => {
  const view = dealt('play lion3, claim 1 lion, claim 2 fox');
  const factsOf = (...moves) => zooCoach.judge(view, moves, seededRandom(1)).made.facts;
  expect(factsOf('call')).toMatchObject({ stake: 1, holds: 1 });
  expect(factsOf('play wild2', 'claim 5 lion').holds).toBe(1);
  expect(factsOf('play wild2', 'claim 6 lion').holds).toBe(0);
});

test.each([2, 4, 6])('advice at a table of %i is legal, no mistake and blind to hidden cards', (players) => {
  const states = positionsOf(zooBots.medium, players, 5).slice(0, -1);
  for (const [index, state] of states.entries()) {
    if (index % 31 !== 0) continue;
    const view = viewOf(state);
    const advice = zooCoach.advise(view, seededRandom(index)).best;
    expect(advice.moves).toHaveLength(advice.moves[0].startsWith('play') ? 2 : 1);
    expect(() => advice.moves.reduce((before, move) => rules.apply(before, move).state, state)).not.toThrow();

    const verdict = zooCoach.judge(view, advice.moves, seededRandom(index));
    expect(verdict.cost).toBe(0);
    const other = viewOf(withHiddenCardsShuffled(state, seededRandom(index)));
    expect(zooCoach.judge(other, advice.moves, seededRandom(index))).toEqual(verdict);
  }
});

test.each(Object.entries(ODD_HISTORIES))('there is legal advice after %s', (_, moves) => {
  const view = viewOf(afterMoves(moves));
  const advice = zooCoach.advise(view, seededRandom(1)).best;
  expect(rules.legalMoves(view)).toContain(advice.moves[0]);
  expect(advice.winChance).toBeGreaterThanOrEqual(0);
  expect(advice.winChance).toBeLessThanOrEqual(1);
});

test.each([2, 3, 6])('win chances at a table of %i start even, sum to 1 and end with the winners', (players) => {
  const states = positionsOf(zooBots.medium, players, 2);
  const chances = states.map((state) => zooCoach.winChances(rules.view(state, null), seededRandom(1)));
  for (const each of chances) expect(sum(each)).toBeCloseTo(1);
  const { winners } = states.at(-1);
  for (const seat of range(players)) {
    expect(chances[0][seat]).toBeCloseTo(1 / players);
    expect(chances.at(-1)[seat]).toBeCloseTo(winners.includes(seat) ? 1 / winners.length : 0);
  }
});

test('no lead is safe from one huge pile until the game is over', () => {
  const table = Object.assign(new Simulation(2, STANDARD.zoo), {
    scores: [0, 27],
    handSizes: [5, 5],
    deckSize: 60,
    pileSize: 2,
  });
  expect(chancesIfTakenBy(table, 1)[0]).toBeCloseTo(0.95, 1);
  expect(chancesIfTakenBy(table, 1)[0]).toBeLessThan(0.96);
  table.pileSize = 3;
  expect(chancesIfTakenBy(table, 1)).toEqual([1, 0]);
});
