import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { destinationOf } from '../../src/app/address.ts';
import { dailyRecord, dailySave, noteSeenDeal, today, withSeenMark } from '../../src/app/daily.ts';
import {
  isHeadStart,
  isLessonDue,
  journeySave,
  lastOpenTable,
  nextTable,
  rivalWithHabit,
  tableAfter,
  tableAt,
} from '../../src/app/journey.ts';
import { challengeLink } from '../../src/app/links.ts';
import { openFile } from '../../src/app/open-file.ts';
import { creditEarlierMatches, creditMatch } from '../../src/app/progress/credit.ts';
import { parOf } from '../../src/app/progress/par.ts';
import { allTrophies, awardTrophies } from '../../src/app/progress/trophies.ts';
import { scriptOf } from '../../src/core/lesson.ts';
import { seededRandom } from '../../src/core/random.ts';
import { PAGES } from '../../src/games/pages.ts';
import { exportAll } from '../../src/storage/backup.ts';
import { addDailyResult, dailyResult, dailyResults } from '../../src/storage/daily-results.ts';
import { addProgress, journeyProgress } from '../../src/storage/journey.ts';
import { writeSave } from '../../src/storage/saves.ts';
import { amendResult, countResult, isWin, resultOf, resultsOf } from '../../src/storage/statistics.ts';
import { addTrophies, earnedTrophies } from '../../src/storage/trophies.ts';
import { openTab, said } from '../app/open-tab.ts';
import { adviceOn, finished, recordOf, stateOf } from '../browser/helpers/records.ts';

const sample = (name) => readFileSync(new URL(`../fixtures/formats/${name}`, import.meta.url));

let clock = 0;
const saveOf = (record, label = {}) => ({
  id: `m${++clock}`,
  savedAt: clock,
  over: true,
  origin: 'table',
  record,
  ...label,
});

/** A finished match of Abra that seat 0 has won, or not. Each has a seed of its own. */
function abraMatch(isWon, players = ['human', 'easy']) {
  for (;;) {
    const record = finished(recordOf('abra', players, { seed: ++clock }));
    if (stateOf(record).winners.includes(0) === isWon) return record;
  }
}

/** The earlier lesson's script, which earns both feats of Abra's first table, played on to the end. */
function lessonMatch() {
  const [lesson] = PAGES.abra.earlierLessons;
  const record = recordOf('abra', lesson.players, { deal: lesson.deal, moves: scriptOf(lesson) });
  const random = seededRandom(1);
  while (stateOf(record).toAct !== null) record.moves.push(adviceOn(record, random));
  return record;
}

const starNames = (page) => journeyProgress(page, 'abra').stars.map(({ table, name }) => `${table} ${name}`);

describe('the journey', () => {
  test('moves on with a win, stays with a loss, and is not set back by an earlier table', async () => {
    const page = openTab();
    const play = async (journeyTable, isWon) => {
      await creditMatch(page, saveOf(abraMatch(isWon), { journeyTable }));
      return [nextTable(page, 'abra'), lastOpenTable(page, 'abra')];
    };
    expect(nextTable(page, 'abra')).toBe(1);
    expect([await play(1, false), await play(1, true), await play(2, true), await play(1, false)]).toEqual([
      [1, 1],
      [2, 2],
      [3, 3],
      [3, 3],
    ]);
    expect(nextTable(page, 'zoo')).toBe(1);
  });

  test('leads from a win at an earlier table back to the one that was reached', () => {
    const page = openTab();
    addProgress(page, 'abra', { reached: 5, stars: [1, 2, 3, 4].map((table) => ({ table, name: 'win', at: 1 })) });
    expect([1, 3, 4, 5].map((table) => tableAfter(page, 'abra', table))).toEqual([5, 5, 5, 6]);
  });

  test('goes back for the tables that were passed over, and then for the stars that are left', () => {
    const page = openTab();
    const wins = (tables) => tables.map((table) => ({ table, name: 'win', at: 1 }));
    addProgress(page, 'abra', { reached: 13, stars: wins([1, 2, 4, 5, 6, 7, 8, 9, 10, 11, 12]) });
    expect(nextTable(page, 'abra')).toBe(3);
    const feats = tableAt('abra', 1).feats.map((name) => ({ table: 1, name, at: 1 }));
    addProgress(page, 'abra', { reached: 0, stars: [...wins([3]), ...feats] });
    expect(nextTable(page, 'abra')).toBe(2);
  });

  test('seats its rivals by level in a record of format 1, and gives them habits only there', () => {
    const tab = openTab();
    const save = journeySave(tab, 'zoo', 4);
    expect(save.record).toMatchObject({
      format: 1,
      seats: [{ player: 'human' }, { name: 'Nib', player: 'medium' }, { name: 'Nibbles', player: 'easy' }],
    });
    const free = { ...save.record, seats: save.record.seats.map(({ habit, ...seat }) => seat) };
    expect([save.record, free].map((record) => rivalWithHabit(record, 2))).toEqual(['hamster', undefined]);
  });

  test('is shared as a challenge with its rivals’ habits', () => {
    const tab = openTab();
    const { record } = destinationOf(
      tab,
      new URL(challengeLink('http://localhost/', journeySave(tab, 'zoo', 4).record, 3)),
    );
    expect([1, 2].map((seat) => rivalWithHabit(record, seat))).toEqual(['penguin', 'hamster']);
  });

  test('opens with the lesson even after a win elsewhere, and knows a head start for what it is', async () => {
    const page = openTab();
    await creditMatch(page, saveOf(abraMatch(true, ['human', 'hard'])));
    expect([isLessonDue(page, 'abra'), nextTable(page, 'abra'), isHeadStart(page, 'abra', 7)]).toEqual([true, 7, true]);
    page.settings.markTaught('abra');
    addProgress(page, 'abra', { reached: 7, stars: [] });
    expect([isLessonDue(page, 'abra'), isHeadStart(page, 'abra', 7)]).toEqual([false, false]);
  });

  test('counts a first match that began as a lesson', async () => {
    const page = openTab();
    await creditMatch(page, saveOf(lessonMatch(), { origin: 'lesson', journeyTable: 1 }));
    expect(starNames(page)).toEqual(expect.arrayContaining(['1 climb', '1 feather']));
    expect(resultsOf(page, 'abra')).toMatchObject([{ against: 'easy', figures: { feathers: expect.any(Number) } }]);
  });

  test('gives no feat with a hint, and says that a win used one until it is won without', async () => {
    const page = openTab();
    await creditMatch(page, saveOf(lessonMatch(), { journeyTable: 1, hinted: true }));
    await creditMatch(page, saveOf(abraMatch(true), { journeyTable: 1, hinted: true }));
    expect(journeyProgress(page, 'abra').stars).toMatchObject([{ name: 'win', hinted: true }]);
    await creditMatch(page, saveOf(abraMatch(true), { journeyTable: 1 }));
    expect(journeyProgress(page, 'abra').stars[0]).toEqual({ table: 1, name: 'win', at: expect.any(Number) });
  });
});

describe('statistics', () => {
  test('go by the seat that is mine after an online match, and by nobody’s on a shared device', async () => {
    const page = openTab();
    const people = ['human', 'human'];
    const record = abraMatch(false, people);
    await creditMatch(page, saveOf(record, { origin: 'online', mine: [1] }));
    await creditMatch(page, saveOf(record, { origin: 'online', mine: [] }));
    countResult(page, saveOf(abraMatch(true, people)), [0]);
    const { history } = stateOf(record);
    const busts = history.filter(({ marks }) => marks[1].total === 0).length;
    const results = resultsOf(page, 'abra');
    expect(results.map(isWin)).toEqual([true, false]);
    expect(results[0].figures).toMatchObject({ exams: history.length, busts });
  });

  test('give a trophy for beating a level only without a hint', async () => {
    const page = openTab();
    await creditMatch(page, saveOf(abraMatch(true, ['human', 'hard']), { hinted: true }));
    expect(Object.keys(earnedTrophies(page))).toEqual(['firstWin']);
    expect(nextTable(page, 'abra')).toBe(1);
    await creditMatch(page, saveOf(abraMatch(true, ['human', 'hard'])));
    expect(Object.keys(earnedTrophies(page))).toEqual(expect.arrayContaining(['firstWin', 'medium', 'hard']));
    expect(earnedTrophies(page)).not.toHaveProperty('master');
    expect(await allTrophies(page)).toHaveLength(20);
  });
});

describe('the daily deal', () => {
  test('has as its par what `master` scores in the player’s seat', async () => {
    const page = openTab();
    const { botSeed } = await import('../../src/core/random.ts');
    const { bots, games } = await import('../../src/index.ts');
    const { seed } = dailyRecord(page, 'abra', '2027-01-05');
    let { state } = games.abra.start({ players: 3, seed });
    for (let move = 0; state.toAct !== null; move++) {
      const bot = bots.abra[['master', 'medium', 'hard'][state.toAct]];
      ({ state } = games.abra.apply(
        state,
        bot(games.abra.view(state, state.toAct), seededRandom(botSeed(seed, move))),
      ));
    }
    expect(await parOf('abra', '2027-01-05')).toBe(state.scores[0]);
  }, 60_000);

  test('is shared under its own date without a card, and without a medal if it used a hint', async () => {
    const page = openTab();
    const { dailyShareText } = await import('../../src/screens/progress/daily-line.tsx');
    const result = { day: '2027-01-05', score: 4, place: 1, emoji: '🟩🟥', par: 9, margin: 5, hinted: false };
    expect(dailyShareText('zoo', result)).toBe(
      'Bluff in Zoo · Daily deal of 2027-01-05\n🥇 🟩🟥\nScore 4 · Par 9 · 5 better than par',
    );
    expect(dailyShareText('zoo', { ...result, hinted: true })).toMatch(/\n💡 🟩🟥\n.* · with hints$/);

    const record = finished(dailyRecord(page, 'zoo', '2027-01-05'));
    await creditMatch(page, saveOf(record, { origin: 'daily', day: '2027-01-05', savedAt: Date.UTC(2027, 0, 7) }));
    const [{ day, emoji, score }] = dailyResults(page, 'zoo');
    const { history, scores } = stateOf(record);
    expect([day, score]).toEqual(['2027-01-05', scores[0]]);
    expect([...emoji].map((square) => square === '🟥')).toEqual(history.map(({ loser }) => loser === 0));
  });

  test('counts after a friend’s challenge on its cards, marked as seen and with no trophy for par', async () => {
    const page = openTab();
    const fresh = dailySave(page, 'zoo', '2027-01-05');
    expect(withSeenMark(page, fresh).seen).toBeUndefined();
    await creditMatch(page, writeSave(page, saveOf(finished(fresh.record), { toBeat: 3 })));
    const daily = { ...withSeenMark(page, fresh), record: finished(fresh.record), over: true };
    await creditMatch(page, daily);
    addDailyResult(page, 'zoo', { ...dailyResult(page, 'zoo', '2027-01-05'), par: 30, margin: 5 });
    await awardTrophies(page, 1);
    expect(resultsOf(page, 'zoo').map(({ seen }) => seen)).toEqual([undefined, true]);
    expect(dailyResults(page, 'zoo')).toMatchObject([{ seen: true, margin: 5 }]);
    expect(earnedTrophies(page)).not.toHaveProperty('par');
  });

  test('is marked as seen by a friend’s replay of it', () => {
    const page = openTab();
    const day = today.get();
    noteSeenDeal(page, dailyRecord(page, 'zoo', day));
    expect(['zoo', 'abra'].map((game) => dailySave(page, game, day).seen)).toEqual([true, undefined]);
  });

  test('changes for a page that is left open overnight', () => {
    vi.useFakeTimers({ now: new Date(2027, 0, 5, 23, 58) });
    const seen = [];
    const stop = today.watch((day) => seen.push(day));
    vi.advanceTimersByTime(10 * 60 * 1000);
    stop();
    vi.useRealTimers();
    expect(seen).toEqual(['2027-01-06']);
  });
});

describe('what was stored', () => {
  test('before there was a journey is credited', async () => {
    const page = openTab();
    await openFile(page, new Blob([sample('export-1.json')]));
    await creditEarlierMatches(page);
    expect(resultsOf(page, 'abra')).toMatchObject([
      { against: 'hard', outcome: 'won', figures: { exams: expect.any(Number) } },
    ]);
    expect(dailyResults(page, 'abra')).toMatchObject([{ day: '2026-12-25', place: 1 }]);
    expect(earnedTrophies(page)).toHaveProperty('hard');
    expect([nextTable(page, 'abra'), lastOpenTable(page, 'abra'), nextTable(page, 'zoo')]).toEqual([7, 7, 1]);
  });

  test('elsewhere is joined with what is here by an import, and only once', async () => {
    const there = openTab();
    const shared = saveOf(abraMatch(true), { journeyTable: 2 });
    await creditMatch(there, shared);
    amendResult(there, shared, { accuracy: 81 });
    addDailyResult(there, 'zoo', { day: '2027-01-05', at: 1, score: 9, place: 2, hinted: false, emoji: '🟥' });
    addTrophies(there, ['par'], 1);
    const file = new Blob([exportAll(there)]);

    const here = openTab();
    countResult(here, shared, [0]);
    await creditMatch(here, saveOf(abraMatch(true), { journeyTable: 1 }));
    addDailyResult(here, 'zoo', { day: '2027-01-05', at: 2, score: 0, place: 1, hinted: false, emoji: '🟩' });
    expect([await openFile(here, file), await openFile(here, file)]).toMatchObject([
      { imported: { added: 4 } },
      { imported: { added: 0 } },
    ]);
    expect(starNames(here)).toEqual(expect.arrayContaining(['1 win', '2 win']));
    expect(nextTable(here, 'abra')).toBe(3);
    expect(resultOf(here, shared).accuracy).toBe(81);
    expect(dailyResult(here, 'zoo', '2027-01-05').score).toBe(9);
    expect(earnedTrophies(here)).toMatchObject({ par: 1, firstWin: expect.any(Number) });
  });

  // This sample was written by the release that brought in these formats. Never change it.
  test('in the first formats of the journey, the calendar and the trophies opens whole', async () => {
    const page = openTab();
    await openFile(page, new Blob([sample('progress-1.json')]));
    const { entries } = JSON.parse(sample('progress-1.json'));
    expect([journeyProgress(page, 'abra'), dailyResult(page, 'zoo', '2027-01-05'), ...resultsOf(page, 'abra')]).toEqual(
      ['journey:abra', 'daily:zoo:2027-01-05', 'result:abra-7-01'].map((key) => JSON.parse(entries[key])),
    );
    expect([earnedTrophies(page), said(page)]).toEqual([{ firstWin: 1799150400000 }, []]);
  });
});
