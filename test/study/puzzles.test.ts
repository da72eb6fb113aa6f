import { afterEach, describe, expect, test } from 'vitest';
import { attempt, runnerUpTo } from '../../src/app/puzzles/attempt.ts';
import { minedPuzzles } from '../../src/app/puzzles/puzzle-list.ts';
import { run } from '../../src/app/worker/jobs.ts';
import { PAGES } from '../../src/games/pages.ts';
import { LANGUAGES } from '../../src/text/language.ts';
import { loadLanguage } from '../../src/text/messages.ts';
import { visit as visitPlatform } from '../app/fake-storage.ts';
import { GAMES, recordOf, stateOf, turnOf } from '../browser/helpers/records.ts';

afterEach(() => loadLanguage('en'));

describe.each(GAMES)('the puzzles of %s', (game) => {
  test('are graded, each with the solver to move and two legal moves that differ', async () => {
    const puzzles = await minedPuzzles(game);
    expect(puzzles.map(({ mined }) => mined.difficulty).join('')).toMatch(/^0{5,}1{5,}2{5,}$/);
    expect(new Set(puzzles.map(({ id }) => id)).size).toBe(puzzles.length);
    for (const { record, answer, mined } of puzzles) {
      expect(turnOf(record).isPerson).toBe(true);
      expect(answer).not.toEqual(mined.runnerUp);
      for (const moves of [answer, mined.runnerUp])
        expect(() => stateOf({ ...record, moves: [...record.moves, ...moves] })).not.toThrow();
    }
  });

  test('have answers that a review calls good, with a reason in each language', async () => {
    const advisor = await PAGES[game].advisor();
    for (const puzzle of await minedPuzzles(game)) {
      const [{ record, answer }, runnerUp] = [puzzle, await runnerUpTo(puzzle, run)];
      // Without its mined answer, a puzzle takes whatever the coach approves of.
      const { made, isRight } = await attempt({ record, answer: [] }, answer, run);
      expect([record.seed, isRight]).toEqual([record.seed, true]);
      for (const language of LANGUAGES) {
        await loadLanguage(language);
        expect(advisor.nameTurn(made) + advisor.reasonFor(made, runnerUp)).not.toMatch(/undefined|null|NaN/);
      }
    }
  }, 60_000);
});

describe('progress', () => {
  async function visit(items = {}) {
    return {
      ...(await visitPlatform(items)),
      ...(await import('../../src/storage/backup.ts')),
      ...(await import('../../src/storage/puzzles.ts')),
      ...(await import('../../src/app/puzzles/own-mistakes.ts')),
      ...(await import('../../src/app/puzzles/puzzle-list.ts')),
    };
  }

  const record = recordOf('zoo', ['human', 'easy'], { moves: ['draw', 'claim 1 fox', 'claim 2 fox', 'claim 9 fox'] });
  const choice = (moveCount, grade, move) => ({ moveCount, grade, best: { moves: [move] } });
  const review = { costliest: [choice(3, 'blunder', 'call'), choice(1, 'mistake', 'claim 1 lion')] };

  test('keeps a mistake once, drops a slip, and never brings back one that was put right', async () => {
    const page = await visit();
    page.keepMistakes(record, { costliest: [choice(0, 'slip', 'draw')] });
    page.keepMistakes(record, review);
    page.keepMistakes({ ...record, seats: record.seats.map((seat) => ({ ...seat, name: 'Other' })) }, review);
    const [first, second, ...others] = page.ownMistakes('zoo');
    expect([first.record.moves.length, second.record.moves.length, others]).toEqual([3, 1, []]);
    page.addPuzzleProgress('zoo', { solved: [first.id] });
    page.keepMistakes(record, review);
    expect(page.ownMistakes('zoo')).toEqual([second]);
  });

  test('offers untried puzzles first, and then the one that was missed longest ago', async () => {
    const page = await visit();
    const next = () => page.nextPuzzle('zoo', [{ id: 'a' }, { id: 'b' }])?.id;
    const order = [{ missed: ['a'] }, { missed: ['b'] }, { missed: ['a'] }, { solved: ['b'] }, { solved: ['a'] }];
    const offered = order.map((added) => {
      page.addPuzzleProgress('zoo', added);
      return next();
    });
    expect(offered).toEqual(['b', 'a', 'b', 'a', undefined]);
  });

  test('an import joins two devices, and a second one adds nothing', async () => {
    const phone = await visit();
    phone.keepMistakes(record, review);
    const [first, second] = phone.ownMistakes('zoo');
    phone.addPuzzleProgress('zoo', { solved: ['a'] });
    const backup = JSON.parse(phone.exportAll());

    const laptop = await visit();
    laptop.addPuzzleProgress('zoo', { solved: ['b', first.id] });
    expect([laptop.importAll(backup).added, laptop.importAll(backup).added]).toEqual([1, 0]);
    expect([laptop.solvedCount('zoo'), laptop.ownMistakes('zoo')]).toEqual([3, [second]]);
  });

  test('a stored mistake whose answer is illegal is left out', async () => {
    const page = await visit();
    page.keepMistakes(record, { costliest: [choice(1, 'blunder', 'call')] });
    expect(page.ownMistakes('zoo')).toEqual([]);
  });
});
