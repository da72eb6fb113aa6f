import { describe, expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { LEVELS } from '../../src/core/players.ts';
import { seededRandom, shuffled } from '../../src/core/random.ts';
import { rulesOf } from '../../src/core/rules.ts';
import { zooBots } from '../../src/games/zoo/bots/index.ts';
import { cardNamed, packedBox } from '../../src/games/zoo/bots/table/box.ts';
import { countOf, joined, NO_CARDS } from '../../src/games/zoo/bots/table/tally.ts';
import { ANIMALS, BOX } from '../../src/games/zoo/engine/cards.ts';
import { finalTally } from '../../src/games/zoo/engine/counting.ts';
import { zooEngine } from '../../src/games/zoo/engine/index.ts';
import { STANDARD } from '../engines/standard.ts';
import { afterMoves, frozen, ODD_HISTORIES, positionsOf } from './bots-positions.ts';

const rules = rulesOf(zooEngine);

describe.each(LEVELS)('%s', (level) => {
  const bot = zooBots[level];

  test.each([2, 3, 4, 5, 6])('plays legal moves at a table of %i, whatever it was asked before', (players) => {
    const views = range(2)
      .flatMap((seed) => positionsOf(bot, players, seed).slice(0, -1))
      .map((state) => frozen(rules.view(state, state.toAct)));
    const moves = views.map((view, index) => bot(view, seededRandom(index)));
    for (const index of shuffled(range(views.length), seededRandom(1))) {
      expect(rules.legalMoves(views[index])).toContain(moves[index]);
      expect(bot(views[index], seededRandom(index))).toBe(moves[index]);
    }
  });

  test.each(Object.entries(ODD_HISTORIES))('finds a legal move after %s', (_, moves) => {
    const state = afterMoves(moves);
    const view = rules.view(state, state.toAct);
    for (const random of [() => 0, () => 1 - 2 ** -53, ...range(10).map((seed) => seededRandom(seed))]) {
      expect(rules.legalMoves(view)).toContain(bot(view, random));
    }
  });

  test('calls a claim that no pile could meet', () => {
    const view = rules.view(afterMoves(['draw', 'claim 1 fox', 'claim 40 fox']), 0);
    expect(range(50).map((seed) => bot(view, seededRandom(seed)))).toEqual(range(50).map(() => 'call'));
  });
});

test.each([false, true])('the packed tally counts any pile as the engine does, with wild mice %s', (wildMice) => {
  const options = { ...STANDARD.zoo, wildMice };
  for (const seed of range(1500)) {
    const pile = shuffled(BOX, seededRandom(seed)).slice(0, seed % 2 ? seed % 108 : seed % 12);
    const tally = pile.map((name) => cardNamed(packedBox(options), name)).reduce(joined, NO_CARDS);
    expect(ANIMALS.map((_, animal) => countOf(tally, animal))).toEqual(
      ANIMALS.map((animal) => finalTally(pile, animal, options).count),
    );
  }
});

test.each([
  ['medium', 'easy'],
  ['hard', 'medium'],
  ['master', 'hard'],
])('%s wins most games against %s', (stronger, weaker) => {
  const won = range(100).filter((seed) => {
    const bot = (view, random) => zooBots[view.seat === seed % 2 ? stronger : weaker](view, random);
    return positionsOf(bot, 2, seed)
      .at(-1)
      .winners.includes(seed % 2);
  });
  // A coin gets this far one time in 500.
  expect(won.length).toBeGreaterThanOrEqual(65);
});
