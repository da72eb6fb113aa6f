// Saved matches depend on these deals. If a test here fails, mend the code: never rewrite a fixture.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openMatch } from '../../src/core/match.ts';
import { readRecord } from '../../src/core/read-record.ts';
import { rulesOf } from '../../src/core/rules.ts';
import { BOX, byPile } from '../../src/games/abra/engine/cards.ts';
import { GAMES } from '../../src/games/registry.ts';
import deals from '../fixtures/deals.json' with { type: 'json' };
import results from '../fixtures/results.json' with { type: 'json' };
import views from '../fixtures/views.json' with { type: 'json' };
import { randomGame } from './random-play.ts';

function examsDealt(options, choiceSeed) {
  const { states } = randomGame(rulesOf(GAMES.abra.engine), options, choiceSeed);
  const openings = [1, 2, 3].flatMap((exam) => states.find((state) => state.exam === exam) ?? []);
  return openings.map(({ order }) => byPile((pile) => order[pile].join(' ')));
}

test.each(Object.entries(results))('%s replays to its result', (file, result) => {
  const record = readRecord(readFileSync(`test/fixtures/${file}`));
  expect(openMatch(GAMES[record.game].engine, record).view(null)).toMatchObject({ toAct: null, ...result });
});

// The digests are of the views that release 596d085 gave, which had no `options`.
test.each(Object.entries(views))('%s shows each seat the same views, move by move', (file, digest) => {
  const { game, seats, seed, deal, moves } = readRecord(readFileSync(`test/fixtures/${file}`));
  const rules = rulesOf(GAMES[game].engine);
  const states = [rules.start({ players: seats.length, seed, deal }).state];
  for (const move of moves) states.push(rules.apply(states.at(-1), move).state);
  const shown = states.flatMap((state) => [null, ...seats.keys()].map((seat) => rules.view(state, seat)));
  const text = JSON.stringify(shown.map(({ options, ...view }) => view));
  expect(createHash('sha256').update(text).digest('hex').slice(0, 16)).toBe(digest);
});

test.each(Object.entries(deals.abra))('Abra seed %s deals its exams, whoever plays and however', (seed, exams) => {
  for (const players of [2, 3, 4, 5]) expect(examsDealt({ players, seed: Number(seed) }, players)).toEqual(exams);
});

test('Abra exams past the end of a deal come from the seed', () => {
  const fixed = byPile((pile) => BOX[pile].join(' '));
  expect(examsDealt({ players: 2, seed: 42, deal: [BOX] }, 1)).toEqual([fixed, ...deals.abra[42].slice(1)]);
});

test.each(Object.entries(deals.zoo))('Zoo seed %s deals its deck at every table', (seed, cards) => {
  for (const players of [2, 3, 4, 5, 6]) {
    const { hands, deck } = rulesOf(GAMES.zoo.engine).start({ players, seed: Number(seed) }).state;
    expect([...hands.flat(), ...deck].join(' ')).toBe(cards);
  }
});
