import { describe, expect, test } from 'vitest';
import { turnAfter } from '../../src/core/lesson.ts';
import { openMatch } from '../../src/core/match.ts';
import { failureOf, holdingAfter } from '../../src/games/abra/engine/marking.ts';
import { PAGES } from '../../src/games/pages.ts';
import { GAMES as REGISTRY } from '../../src/games/registry.ts';
import { CARDS } from '../../src/games/zoo/engine/cards.ts';
import { finalTally } from '../../src/games/zoo/engine/counting.ts';
import { LANGUAGES } from '../../src/text/language.ts';
import { loadLanguage } from '../../src/text/messages.ts';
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

/** What the learner is told in English before each of their moves, with what they see. */
async function stepsOf(game) {
  await loadLanguage('en');
  const steps = {};
  playLesson(game, 1, ({ moves, say }, match) => {
    if (say) steps[moves.join()] ??= { line: say(), view: match.view(0) };
  });
  return steps;
}

test('Abra’s lesson warns only of what the next draw can bring', async () => {
  const steps = await stepsOf('abra');
  const failuresFrom = ({ apprentices, piles, diplomas }, pile) =>
    piles[pile].flatMap((card) => failureOf(holdingAfter(apprentices[0], card), diplomas) ?? []);
  const { 'draw blue': risk, 'potion yellow': potion, 'draw red': exact, take } = steps;
  expect([failuresFrom(risk.view, 'blue'), risk.line]).toEqual([['cats'], expect.stringMatching(/^One .* two cats/)]);
  expect([failuresFrom(potion.view, 'yellow'), potion.line]).toEqual([[], expect.not.stringContaining('safe')]);
  expect([failuresFrom(take.view, 'red'), take.line]).toEqual([
    expect.arrayContaining(['rabbits']),
    expect.stringContaining(`More than ${take.view.diplomas.at(-1)} rabbits`),
  ]);
  expect(exact.line).toContain(`make ${exact.view.apprentices[0].rabbits + 3}`);
});

test('no two cards can make the claim that Zoo’s lesson calls', async () => {
  const { bids, pile } = (await stepsOf('zoo')).call.view;
  expect([pile.map(({ card }) => card), bids.at(-1).count]).toEqual([[null, null, 'rabbit3'], 8]);
  const counts = CARDS.flatMap((one) => CARDS.map((other) => finalTally([one, other, 'rabbit3'], 'elephant').count));
  expect(Math.max(...counts)).toBeLessThan(8);
});
