import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { IllegalMove, MAX_SEED } from '../../src/core/checks.ts';
import { range } from '../../src/core/lists.ts';
import { openMatch } from '../../src/core/match.ts';
import { houseRules } from '../../src/core/options.ts';
import { seededRandom } from '../../src/core/random.ts';
import { readRecord } from '../../src/core/read-record.ts';
import { newRecord, writeRecord } from '../../src/core/record.ts';
import { rulesOf } from '../../src/core/rules.ts';
import * as abra from '../../src/games/abra/engine/cards.ts';
import { GAMES as REGISTRY } from '../../src/games/registry.ts';
import * as zoo from '../../src/games/zoo/engine/cards.ts';
import { anyOptions, randomGame, stepsOf } from './random-play.ts';
import { TWINS } from './twins.ts';

const GAMES = {
  abra: {
    counts: [2, 3, 4, 5],
    boxOf: () => abra.PILES.flatMap((pile) => abra.BOX[pile].map((card) => `${pile} ${card}`)),
    cardsIn: (state) => [
      ...abra.PILES.flatMap((pile) => state.order[pile].map((card) => `${pile} ${card}`)),
      ...state.apprentices.flatMap(({ cards }) => cards.map(({ pile, card }) => `${pile} ${card}`)),
    ],
    moves: [
      ...abra.PILES.flatMap((pile) => [`draw ${pile}`, `potion ${pile}`]),
      'keep first',
      'keep second',
      'take',
      'decline',
    ],
    bestOf: Math.max,
  },
  zoo: {
    counts: [2, 3, 4, 5, 6],
    boxOf: ({ specials = true }) => zoo.BOX.filter((card) => specials || /\d$/.test(card)),
    cardsIn: ({ deck, hands, pile, history }) => [
      ...deck,
      ...hands.flat(),
      ...[...pile, ...history.flatMap((round) => round.pile)].map(({ card }) => card),
    ],
    moves: [
      'draw',
      'call',
      ...zoo.CARDS.map((card) => `play ${card}`),
      ...[0, 1, 2, 3, 168, 169].flatMap((count) => zoo.ANIMALS.map((animal) => `claim ${count} ${animal}`)),
    ],
    bestOf: Math.min,
  },
};

const seeds = fc.integer({ min: 0, max: MAX_SEED });
const holds = (numRuns, ...property) => fc.assert(fc.property(...property), { seed: 2024, numRuns });

function deepFreeze(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

function emptyEveryList(value) {
  if (typeof value !== 'object' || value === null) return;
  Object.values(value).forEach(emptyEveryList);
  if (Array.isArray(value)) value.length = 0;
}

function errorOf(action) {
  try {
    action();
    return null;
  } catch (error) {
    return error;
  }
}

describe.each(Object.keys(GAMES))('%s', (game) => {
  const { counts, boxOf, cardsIn, moves: candidates, bestOf } = GAMES[game];
  const engine = REGISTRY[game].engine;
  const rules = rulesOf(engine);

  const RULE_SETS = { 'the standard rules': fc.constant({}), 'random house rules': anyOptions(engine.options) };
  const tables = counts.flatMap((players) => Object.keys(RULE_SETS).map((name) => [players, name]));

  describe.each(tables)('with %i players and %s', (players, ruleSet) => {
    const optionSets = RULE_SETS[ruleSet];
    const viewers = [null, ...range(players)];
    const forRandomGames = (numRuns, check) =>
      holds(numRuns, seeds, seeds, optionSets, (seed, choices, options) => {
        const table = { players, seed, options };
        check({ table, ...randomGame(rules, table, choices) });
      });

    test('cards are conserved at every step', () =>
      forRandomGames(10, ({ table, moves }) => {
        const whole = boxOf(table.options).toSorted().join();
        for (const { state } of stepsOf(engine, table, moves)) expect(cardsIn(state).sort().join()).toBe(whole);
      }));

    test('only the seat to act has moves, until the best scores win', () =>
      forRandomGames(10, ({ states }) => {
        for (const state of states) {
          const movers = viewers.filter((seat) => rules.legalMoves(rules.view(state, seat)).length > 0);
          const scores = rules.scores(state);
          const best = range(players).filter((seat) => scores[seat] === bestOf(...scores));
          expect([movers, rules.winners(state)]).toEqual(
            state === states.at(-1) ? [[], best] : [[rules.toAct(state)], []],
          );
        }
      }));

    test('a written record replays to the same end', () =>
      forRandomGames(3, ({ table, states, moves }) => {
        const seats = range(players).map((seat) => ({ name: `P${seat}`, player: 'human' }));
        const record = { ...newRecord(game, seats, table.seed, houseRules(engine.options, table.options)), moves };
        const read = readRecord(Buffer.from(writeRecord(record)), REGISTRY);
        expect(openMatch(engine, read).view(0)).toEqual(rules.view(states.at(-1), 0));
      }));

    test('apply takes just the legal moves, and names the cause for any other', () =>
      forRandomGames(2, ({ states }) => {
        for (const state of states) {
          const legal = rules.legalMoves(rules.view(state, rules.toAct(state)));
          expect(new Set(legal).size).toBe(legal.length);
          const disagreeing = [...candidates, ...legal].filter((move) => {
            const error = errorOf(() => rules.apply(state, move));
            if (legal.includes(move)) return error !== null;
            return !(error instanceof IllegalMove && error.message.includes(move) && error.reason.length > 0);
          });
          expect(disagreeing).toEqual([]);
        }
      }));

    test('states, views and events are plain JSON, and apply leaves its input alone', () =>
      forRandomGames(2, ({ states, moves }) => {
        moves.forEach((move, index) => {
          const outcome = rules.apply(deepFreeze(JSON.parse(JSON.stringify(states[index]))), move);
          expect(outcome.state).toEqual(states[index + 1]);
          const shown = [outcome, rules.view(outcome.state, viewers[index % viewers.length])];
          expect(JSON.parse(JSON.stringify(shown))).toStrictEqual(shown);
        });
      }));

    test('no view and no event changes with the cards hidden from that seat', () => {
      let changedGames = 0;
      holds(30, seeds, fc.constantFrom(...viewers), seeds, optionSets, (seed, viewer, cut, options) => {
        const whole = randomGame(rules, { players, seed, options });
        const random = seededRandom(cut);
        const length = Math.floor(random() * whole.states.length);
        const begun = { states: whole.states.slice(0, length + 1), moves: whole.moves.slice(0, length) };
        const twin = TWINS[game](begun, viewer, random);
        const steps = stepsOf(engine, { players, seed, options }, begun.moves);
        const twinSteps = stepsOf(engine, { players, seed: cut, options, deal: twin.deal }, twin.moves);
        const shown = ({ event, state }) => JSON.stringify([event, engine.view(state, viewer)]);
        expect(twinSteps.map(shown)).toEqual(steps.map(shown));
        if (cardsIn(twinSteps.at(-1).state).join() !== cardsIn(steps.at(-1).state).join()) changedGames++;
      });
      expect(changedGames).toBeGreaterThan(24);
    });
  });

  test('anything that is no move is refused as illegal', () => {
    const { state } = rules.start({ players: 3, seed: 1 });
    const nearMisses = fc.constantFrom('', 'constructor', '__proto__', 'draw ', 'Draw green', 'play', 'claim 01 fox');
    holds(300, fc.oneof(nearMisses, fc.jsonValue(), fc.constant(undefined)), (move) => {
      expect(() => rules.apply(state, move)).toThrow(IllegalMove);
    });
  });

  test('a wrong table, seed, seat or deal is refused with its cause', () => {
    for (const players of [1, counts.at(-1) + 1, 2.5, Number.NaN]) {
      expect(() => rules.start({ players, seed: 1 })).toThrow(`takes 2 to ${counts.at(-1)} players, not ${players}`);
    }
    for (const seed of [-1, 2 ** 32, 0.5]) expect(() => rules.start({ players: 2, seed })).toThrow('The seed must be');
    const { state } = rules.start({ players: 2, seed: MAX_SEED });
    for (const seat of [-1, 2, undefined]) expect(() => rules.view(state, seat)).toThrow(`no seat ${seat}`);
    for (const deal of ['cards', {}, [null]]) {
      expect(() => rules.start({ players: 2, seed: 1, deal })).toThrow('The deal is wrong');
    }
  });

  test('a bot that scribbles on its view spoils no other match', () => {
    const play = () => randomGame(rules, { players: 3, seed: 5 });
    const before = JSON.stringify(play());
    emptyEveryList(play().states.map((state) => rules.view(state, 0)));
    expect(JSON.stringify(play())).toBe(before);
  });
});
