import { describe, expect, test } from 'vitest';
import { turnAfter } from '../../src/core/lesson.ts';
import { openMatch } from '../../src/core/match.ts';
import { PAGES } from '../../src/games/pages.ts';
import { GAMES as REGISTRY } from '../../src/games/registry.ts';
import { LANGUAGES } from '../../src/text/catalogue.ts';
import { loadLanguage } from '../../src/text/load-language.ts';
import { GAMES, recordOf } from '../browser/helpers/records.ts';

function playLesson(game, seed, onTurn = (_turn, _match) => {}) {
  const { players, deal, turns } = PAGES[game].lesson;
  const open = (moves) => openMatch(REGISTRY[game].engine, { ...recordOf(game, players, { deal, seed }), moves });
  let match = open([]);
  for (const turn of turns) {
    onTurn(turn, match);
    for (const move of turn.moves) {
      expect(match.view(null).toAct === 0, `${move} is the learner's only if it is explained`).toBe('say' in turn);
      match = open([...match.record().moves, move]);
    }
  }
  return match;
}

describe.each(GAMES)('the %s lesson', (game) => {
  const lesson = PAGES[game].lesson;
  const script = lesson.turns.flatMap(({ moves }) => moves);

  test.each(LANGUAGES)('has a short sentence of its own for each step in %s', async (tag) => {
    await loadLanguage(tag);
    const lines = lesson.turns.flatMap(({ say }) => (say ? [say()] : []));
    expect(new Set(lines).size).toBe(lines.length);
    expect(Math.max(...lines.map((line) => line.length))).toBeLessThan(tag === 'en' ? 90 : 45);
  });

  test('is found again after any move, and ends when the match goes its own way', () => {
    for (const [count, move] of script.entries()) expect(turnAfter(lesson, script.slice(0, count)).moves[0]).toBe(move);
    expect(turnAfter(lesson, script)).toBe(lesson.turns.at(-1));
    expect(turnAfter(lesson, [...script, 'draw'])).toBeNull();
    expect(turnAfter(lesson, ['call'])).toBeNull();
  });
});

test.each([1, 2 ** 32 - 1])('the lessons come out as their sentences say, with seed %i', (seed) => {
  const abra = playLesson('abra', seed, ({ moves: [move] }, match) => {
    const { apprentices, feather } = match.view(0);
    if (move === 'potion yellow') expect([apprentices[1].failure, feather]).toEqual(['cats', 0]);
    if (move === 'decline') expect(apprentices[0].rabbits).toBe(4);
  });
  expect(abra.view(0).scores).toEqual([10, 0, 5]);

  const zoo = playLesson('zoo', seed, ({ moves: [move] }, match) => {
    if (move === 'claim 3 rabbit') expect(match.view(0).pile.at(-1).card).toBe('rabbit3');
  });
  expect(zoo.view(0)).toMatchObject({ scores: [0, 4, 3], toAct: 0 });
});
