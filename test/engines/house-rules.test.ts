import { describe, expect, test } from 'vitest';
import { readRecord } from '../../src/core/read-record.ts';
import { writeRecord } from '../../src/core/record.ts';
import { BOX as ABRA_BOX, byPile } from '../../src/games/abra/engine/cards.ts';
import { drawOdds, openRisk } from '../../src/games/abra/engine/odds.ts';
import { GAMES } from '../../src/games/registry.ts';
import { BOX as ZOO_BOX } from '../../src/games/zoo/engine/cards.ts';
import { games } from '../../src/index.ts';
import { explainRefusal } from '../../src/text/refusal.ts';
import { randomGame, stacked, stepsOf } from './random-play.ts';

const after = (game, table, moves) =>
  stepsOf(GAMES[game].engine, { players: 2, seed: 1, ...table }, moves).at(-1).state;
const exam = (tops) => [byPile((pile) => stacked(ABRA_BOX[pile], tops[pile] ?? []))];

describe('Abra', () => {
  test.each([10, 40])('ends with the first exam that takes anyone to a goal of %i', (goal) => {
    const { states } = randomGame(games.abra, { players: 3, seed: goal, options: { goal } });
    expect(states.filter(({ scores }) => Math.max(...scores) >= goal)).toEqual([states.at(-1)]);
  });

  test.each([
    ['day', [4, 5, 6, 7, 8]],
    ['night', [3, 5, 7, 9, 11]],
  ])('has the diplomas of %s in every exam, and a sky that never turns', (sky, diplomas) => {
    const table = { players: 2, seed: 3, options: { sky } };
    const steps = stepsOf(GAMES.abra.engine, table, randomGame(games.abra, table).moves);
    const deals = steps.filter(({ event }) => event.type === 'dealt');
    expect(deals.length).toBeGreaterThan(2);
    for (const { state } of deals) expect(state).toMatchObject({ time: sky, diplomas });
    expect(steps.map(({ event }) => event.type)).not.toContain('skyTurned');
  });

  test('shows open tops to all, with exact odds, and a potion shows the second card to one', () => {
    const deal = exam({ red: ['potion', 'cat1', 'rabbit3', 'cat1'], blue: ['cat2', 'cat1'] });
    const state = after('abra', { deal, options: { openTops: true } }, ['draw red', 'draw blue', 'potion red']);
    const [own, rival, watcher] = [0, 1, null].map((seat) => games.abra.view(state, seat));
    for (const view of [own, rival, watcher]) expect(view.knownTops).toMatchObject({ red: 'cat1', blue: 'cat1' });
    expect([own.peek, rival.peek]).toEqual([['cat1', 'rabbit3'], null]);
    expect([drawOdds(rival, 1, 'blue').fail, openRisk(watcher, 1, 'blue')]).toEqual([1, 1]);
    expect([own, rival].map(GAMES.abra.engine.holdsSecret)).toEqual([true, false]);
  });

  test('scores three for each lucky cat', () => {
    const deal = exam({ green: ['cat1', 'cat1'], blue: ['cat2', 'rabbit4'], red: ['cat1'] });
    const moves = ['draw green', 'draw blue', 'draw green', 'draw red', 'draw blue', 'take'];
    expect(after('abra', { deal, options: { luckyCats: true } }, moves).scores).toEqual([10, 0]);
  });

  test('begins every exam with one potion each', () => {
    const { states } = randomGame(games.abra, { players: 3, seed: 2, options: { startPotion: true } });
    const second = states.find((state) => state.exam === 2);
    for (const { apprentices } of [states[0], second])
      expect(apprentices.map(({ potions }) => potions)).toEqual([1, 1, 1]);
  });
});

describe('Zoo', () => {
  const deal = stacked(ZOO_BOX, [
    'mouse3',
    'fox1',
    'fox1',
    'fox1',
    'fox1',
    'lion2',
    'ban',
    'ban',
    'ban',
    'ban',
    'lion1',
  ]);
  const round = ['play mouse3', 'claim 1 fox', 'draw', 'claim 2 lion', 'play fox1', 'claim 4 lion'];
  const pileOf = (options) => games.zoo.view(after('zoo', { deal, options }, round), null).pile.map(({ card }) => card);

  test('ends with the first call that takes anyone to the limit', () => {
    const { states } = randomGame(games.zoo, { players: 2, seed: 4, options: { limit: 10 } });
    expect(states.filter(({ scores }) => Math.max(...scores) >= 10)).toEqual([states.at(-1)]);
  });

  test('has 87 cards without the specials, and refuses a deal of 107', () => {
    const table = { players: 2, seed: 1, options: { specials: false } };
    expect(games.zoo.view(games.zoo.start(table).state, 0).deckSize).toBe(77);
    expect(() => games.zoo.start({ ...table, deal })).toThrow('107 cards, not 87');
  });

  test('shows everyone the opening card, or those from the deck', () => {
    expect([{}, { openFirst: true }, { openDraws: true }].map(pileOf)).toEqual([
      [null, null, null],
      ['mouse3', null, null],
      [null, 'lion1', null],
    ]);
  });

  test('counts wild mice as the claimed animal', () => {
    const called = (options) => after('zoo', { deal, options }, [...round, 'call']).history[0];
    expect([{}, { wildMice: true }].map(called)).toMatchObject([
      { count: 1, loser: 0 },
      { count: 4, loser: 1 },
    ]);
  });
});

describe('options', () => {
  const seats = ['Mei', 'Bo'].map((name) => ({ name, player: 'human' }));
  const read = (fields) =>
    readRecord(Buffer.from(JSON.stringify({ format: 2, game: 'abra', seed: 1, seats, moves: [], ...fields })), GAMES);

  function refusalOf(fields) {
    try {
      return read(fields);
    } catch (refusal) {
      return explainRefusal(refusal);
    }
  }

  test('are all in every view', () => {
    const { state } = games.abra.start({ players: 2, seed: 1, options: { goal: 12, sky: undefined } });
    expect(games.abra.view(state, null).options).toEqual({
      goal: 12,
      sky: 'turning',
      openTops: false,
      luckyCats: false,
      startPotion: false,
    });
  });

  test.each([
    [{ limit: 12 }, /no (option|house rule) "limit". This game has goal, sky, openTops/],
    [JSON.parse('{"__proto__":1}'), /no (option|house rule) "__proto__"/],
    [{ goal: 9 }, /goal cannot be "9". It takes 10–40/],
    [{ goal: 12.5 }, /goal cannot be "12.5"/],
    [{ sky: 'dusk' }, /sky cannot be "dusk". It takes turning, day, night/],
    [{ openTops: 1 }, /openTops cannot be "1". It takes true, false/],
    [['goal'], /must be .*, not /],
  ])('%j is refused with its cause, by the library and in a record', (options, cause) => {
    expect(() => games.abra.start({ players: 2, seed: 1, options })).toThrow(cause);
    expect(refusalOf({ options })).toMatch(cause);
  });

  test('read as people type them, and are written clean', () => {
    const record = read({ options: { ' OpenTOPS': 'True', Goal: ' １２ ', sky: 'Night', luckycats: false } });
    expect(writeRecord(record)).toMatch(/^{"format":2,.*"options":{"goal":12,"sky":"night","openTops":true}/);
  });

  test.each([{}, { goal: 22 }, null, undefined])('of %j leave a record of format 1', (options) => {
    expect(JSON.parse(writeRecord(read({ options })))).toEqual({ format: 1, game: 'abra', seed: 1, seats, moves: [] });
  });

  test('need format 2, though format 1 may have any other extra field', () => {
    expect(refusalOf({ format: 1, options: { goal: 12 } })).toMatch(/must have the format 2/);
    expect(read({ format: 1, options: { colour: 'red' } })).not.toHaveProperty('options');
  });
});
