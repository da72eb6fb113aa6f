import { afterEach, describe, expect, test } from 'vitest';
import { attempt, runnerUpTo } from '../../src/app/puzzles/attempt.ts';
import { keepMistakes } from '../../src/app/puzzles/own-mistakes.ts';
import { minedPuzzles, nextPuzzle, ownMistakes } from '../../src/app/puzzles/puzzle-list.ts';
import { run } from '../../src/app/worker/jobs.ts';
import { PAGES } from '../../src/games/pages.ts';
import { reasonLine } from '../../src/screens/puzzles/verdict-lines.ts';
import { exportAll, importAll } from '../../src/storage/backup.ts';
import { addPuzzleProgress, solvedCount } from '../../src/storage/puzzles.ts';
import { LANGUAGES } from '../../src/text/language.ts';
import { loadLanguage } from '../../src/text/messages.ts';
import { openTab } from '../app/open-tab.ts';
import { GAMES, recordOf, stateOf, turnOf } from '../browser/helpers/records.ts';

const tab = openTab();

afterEach(() => loadLanguage('en'));

describe.each(GAMES)('the puzzles of %s', (game) => {
  test('are graded, each with the solver to move and two legal moves that differ', async () => {
    const puzzles = await minedPuzzles(tab, game);
    expect(puzzles.map(({ mined }) => mined.difficulty).join('')).toMatch(/^0{5,}1{5,}2{5,}$/);
    expect(new Set(puzzles.map(({ id }) => id)).size).toBe(puzzles.length);
    for (const { record, answer, mined } of puzzles) {
      expect(turnOf(record).isPerson).toBe(true);
      expect(answer).not.toEqual(mined.runnerUp);
      for (const moves of [answer, mined.runnerUp])
        expect(() => stateOf({ ...record, moves: [...record.moves, ...moves] })).not.toThrow();
    }
  });

  test('say the same of a wrong move, whatever the answer is', async () => {
    const advisor = await PAGES[game].advisor();
    const [puzzle] = await minedPuzzles(tab, game);
    const [right, wrong] = [
      await attempt(tab, puzzle, puzzle.answer, run),
      await attempt(tab, puzzle, puzzle.mined.runnerUp, run),
    ];
    await loadLanguage('en');
    const lineWith = (answer) => reasonLine({ advisor, answer }, wrong);
    expect(lineWith(right.made)).toBe(lineWith(wrong.made));
    expect(lineWith(right.made)).toContain(advisor.oddsOf(wrong.made));
  }, 60_000);

  test('have answers that a review calls good, with a reason in each language', async () => {
    const advisor = await PAGES[game].advisor();
    for (const puzzle of await minedPuzzles(tab, game)) {
      const [{ record, answer }, runnerUp] = [puzzle, await runnerUpTo(tab, puzzle, run)];
      // Without its mined answer, a puzzle takes whatever the coach approves of.
      const { made, isRight } = await attempt(tab, { record, answer: [] }, answer, run);
      expect([record.seed, isRight]).toEqual([record.seed, true]);
      for (const language of LANGUAGES) {
        await loadLanguage(language);
        expect(advisor.nameTurn(made) + advisor.reasonFor(made, runnerUp)).not.toMatch(/undefined|null(?![a-z])|NaN/);
      }
    }
  }, 60_000);
});

describe('progress', () => {
  const record = recordOf('zoo', ['human', 'easy'], { moves: ['draw', 'claim 1 fox', 'claim 2 fox', 'claim 9 fox'] });
  const choice = (moveCount, grade, move) => ({ moveCount, grade, best: { moves: [move] } });
  const review = { costliest: [choice(3, 'blunder', 'call'), choice(1, 'mistake', 'claim 1 lion')] };

  test('keeps a mistake once, drops a slip, and never brings back one that was put right', async () => {
    const page = openTab();
    keepMistakes(page, record, { costliest: [choice(0, 'slip', 'draw')] });
    keepMistakes(page, record, review);
    keepMistakes(page, { ...record, seats: record.seats.map((seat) => ({ ...seat, name: 'Other' })) }, review);
    const [first, second, ...others] = ownMistakes(page, 'zoo');
    expect([first.record.moves.length, second.record.moves.length, others]).toEqual([3, 1, []]);
    addPuzzleProgress(page, 'zoo', { solved: [first.id] });
    keepMistakes(page, record, review);
    expect(ownMistakes(page, 'zoo')).toEqual([second]);
  });

  test('offers untried puzzles first, and then the one that was missed longest ago', async () => {
    const page = openTab();
    const next = () => nextPuzzle(page, 'zoo', [{ id: 'a' }, { id: 'b' }])?.id;
    const order = [{ missed: ['a'] }, { missed: ['b'] }, { missed: ['a'] }, { solved: ['b'] }, { solved: ['a'] }];
    const offered = order.map((added) => {
      addPuzzleProgress(page, 'zoo', added);
      return next();
    });
    expect(offered).toEqual(['b', 'a', 'b', 'a', undefined]);
  });

  test('an import joins two devices, and a second one adds nothing', async () => {
    const phone = openTab();
    keepMistakes(phone, record, review);
    const [first, second] = ownMistakes(phone, 'zoo');
    addPuzzleProgress(phone, 'zoo', { solved: ['a'] });
    const backup = JSON.parse(exportAll(phone));

    const laptop = openTab();
    addPuzzleProgress(laptop, 'zoo', { solved: ['b', first.id] });
    expect([importAll(laptop, backup).added, importAll(laptop, backup).added]).toEqual([1, 0]);
    expect([solvedCount(laptop, 'zoo'), ownMistakes(laptop, 'zoo')]).toEqual([3, [second]]);
  });

  test('a stored mistake whose answer is illegal is left out', async () => {
    const page = openTab();
    keepMistakes(page, record, { costliest: [choice(1, 'blunder', 'call')] });
    expect(ownMistakes(page, 'zoo')).toEqual([]);
  });
});
