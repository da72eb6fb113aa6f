import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { seededRandom } from '../../src/core/random.ts';
import { visit as visitPlatform } from '../app/fake-storage.ts';
import { adviceOn, finished, recordOf, stateOf } from '../browser/helpers/records.ts';

const sample = (name) => readFileSync(new URL(`../fixtures/formats/${name}`, import.meta.url));

async function visit(items = {}) {
  return {
    ...(await visitPlatform(items)),
    ...(await import('../../src/storage/backup.ts')),
    ...(await import('../../src/storage/daily-results.ts')),
    ...(await import('../../src/storage/journey.ts')),
    ...(await import('../../src/storage/statistics.ts')),
    ...(await import('../../src/storage/trophies.ts')),
    ...(await import('../../src/app/daily.ts')),
    ...(await import('../../src/app/journey.ts')),
    ...(await import('../../src/app/open-file.ts')),
    ...(await import('../../src/app/progress/credit.ts')),
    ...(await import('../../src/app/progress/trophies.ts')),
    ...(await import('../../src/games/pages.ts')),
  };
}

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

/** The lesson's script, which earns both feats of Abra's first table, played on to the end. */
function lessonMatch({ PAGES }) {
  const { players, deal, turns } = PAGES.abra.lesson;
  const record = recordOf('abra', players, { deal, moves: turns.flatMap(({ moves }) => moves) });
  const random = seededRandom(1);
  while (stateOf(record).toAct !== null) record.moves.push(adviceOn(record, random));
  return record;
}

const starNames = (page) => page.journeyProgress('abra').stars.map(({ table, name }) => `${table} ${name}`);

describe('the journey', () => {
  test('moves on with a win, stays with a loss, and is not set back by an earlier table', async () => {
    const page = await visit();
    const play = async (journeyTable, isWon) => {
      await page.creditMatch(saveOf(abraMatch(isWon), { journeyTable }));
      return [page.nextTable('abra'), page.lastOpenTable('abra')];
    };
    expect(page.nextTable('abra')).toBe(1);
    expect([await play(1, false), await play(1, true), await play(2, true), await play(1, false)]).toEqual([
      [1, 1],
      [2, 2],
      [3, 3],
      [3, 3],
    ]);
    expect(page.nextTable('zoo')).toBe(1);
  });

  test('leads from a win at an earlier table back to the one that was reached', async () => {
    const page = await visit();
    page.addProgress('abra', { reached: 5, stars: [1, 2, 3, 4].map((table) => ({ table, name: 'win', at: 1 })) });
    expect([1, 3, 4, 5].map((table) => page.tableAfter('abra', table))).toEqual([5, 5, 5, 6]);
  });

  test('goes back for the tables that were passed over, and then for the stars that are left', async () => {
    const page = await visit();
    const wins = (tables) => tables.map((table) => ({ table, name: 'win', at: 1 }));
    page.addProgress('abra', { reached: 13, stars: wins([1, 2, 4, 5, 6, 7, 8, 9, 10, 11, 12]) });
    expect(page.nextTable('abra')).toBe(3);
    const feats = page.tableAt('abra', 1).feats.map((name) => ({ table: 1, name, at: 1 }));
    page.addProgress('abra', { reached: 0, stars: [...wins([3]), ...feats] });
    expect(page.nextTable('abra')).toBe(2);
  });

  test('seats its rivals by level in a record of format 1, and gives them habits only there', async () => {
    const { journeySave, rivalWithHabit } = await visit();
    const save = journeySave('zoo', 4);
    expect(save.record).toMatchObject({
      format: 1,
      seats: [{ player: 'human' }, { name: 'Nib', player: 'medium' }, { name: 'Nibbles', player: 'easy' }],
    });
    const free = { ...save.record, seats: save.record.seats.map(({ habit, ...seat }) => seat) };
    expect([save.record, free].map((record) => rivalWithHabit(record, 2))).toEqual(['hamster', undefined]);
  });

  test('is shared as a challenge with its rivals’ habits', async () => {
    const { journeySave, rivalWithHabit } = await visit();
    const { challengeLink } = await import('../../src/app/links.ts');
    const { destinationOf } = await import('../../src/app/address.ts');
    const { record } = destinationOf(new URL(challengeLink('http://localhost/', journeySave('zoo', 4).record, 3)));
    expect([1, 2].map((seat) => rivalWithHabit(record, seat))).toEqual(['penguin', 'hamster']);
  });

  test('opens with the lesson even after a win elsewhere, and knows a head start for what it is', async () => {
    const page = await visit();
    await page.creditMatch(saveOf(abraMatch(true, ['human', 'hard'])));
    expect([page.isLessonDue('abra'), page.nextTable('abra'), page.isHeadStart('abra', 7)]).toEqual([true, 7, true]);
    page.markTaught('abra');
    page.addProgress('abra', { reached: 7, stars: [] });
    expect([page.isLessonDue('abra'), page.isHeadStart('abra', 7)]).toEqual([false, false]);
  });

  test('counts a first match that began as a lesson', async () => {
    const page = await visit();
    await page.creditMatch(saveOf(lessonMatch(page), { origin: 'lesson', journeyTable: 1 }));
    expect(starNames(page)).toEqual(expect.arrayContaining(['1 climb', '1 feather']));
    expect(page.resultsOf('abra')).toMatchObject([{ against: 'easy', figures: { feathers: expect.any(Number) } }]);
  });

  test('gives no feat with a hint, and says that a win used one until it is won without', async () => {
    const page = await visit();
    await page.creditMatch(saveOf(lessonMatch(page), { journeyTable: 1, hinted: true }));
    await page.creditMatch(saveOf(abraMatch(true), { journeyTable: 1, hinted: true }));
    expect(page.journeyProgress('abra').stars).toMatchObject([{ name: 'win', hinted: true }]);
    await page.creditMatch(saveOf(abraMatch(true), { journeyTable: 1 }));
    expect(page.journeyProgress('abra').stars[0]).toEqual({ table: 1, name: 'win', at: expect.any(Number) });
  });
});

describe('statistics', () => {
  test('go by the seat that is mine after an online match, and by nobody’s on a shared device', async () => {
    const page = await visit();
    const people = ['human', 'human'];
    const record = abraMatch(false, people);
    await page.creditMatch(saveOf(record, { origin: 'online', mine: [1] }));
    await page.creditMatch(saveOf(record, { origin: 'online', mine: [] }));
    page.countResult(saveOf(abraMatch(true, people)), [0]);
    const { history } = stateOf(record);
    const busts = history.filter(({ marks }) => marks[1].total === 0).length;
    const results = page.resultsOf('abra');
    expect(results.map(page.isWin)).toEqual([true, false]);
    expect(results[0].figures).toMatchObject({ exams: history.length, busts });
  });

  test('give a trophy for beating a level only without a hint', async () => {
    const page = await visit();
    await page.creditMatch(saveOf(abraMatch(true, ['human', 'hard']), { hinted: true }));
    expect(Object.keys(page.earnedTrophies())).toEqual(['firstWin']);
    expect(page.nextTable('abra')).toBe(1);
    await page.creditMatch(saveOf(abraMatch(true, ['human', 'hard'])));
    expect(Object.keys(page.earnedTrophies())).toEqual(expect.arrayContaining(['firstWin', 'medium', 'hard']));
    expect(page.earnedTrophies()).not.toHaveProperty('master');
    expect(await page.allTrophies()).toHaveLength(20);
  });
});

describe('the daily deal', () => {
  test('has as its par what `master` scores in the player’s seat', async () => {
    const page = await visit();
    const { parOf } = await import('../../src/app/progress/par.ts');
    const { botSeed } = await import('../../src/core/random.ts');
    const { bots, games } = await import('../../src/index.ts');
    const { seed } = page.dailyRecord('abra', '2027-01-05');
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
    const page = await visit();
    const { dailyShareText } = await import('../../src/screens/progress/daily-line.tsx');
    const result = { day: '2027-01-05', score: 4, place: 1, emoji: '🟩🟥', par: 9, margin: 5, hinted: false };
    expect(dailyShareText('zoo', result)).toBe(
      'Bluff in Zoo · Daily deal of 2027-01-05\n🥇 🟩🟥\nScore 4 · Par 9 · 5 better than par',
    );
    expect(dailyShareText('zoo', { ...result, hinted: true })).toMatch(/\n💡 🟩🟥\n.* · with hints$/);

    const record = finished(page.dailyRecord('zoo', '2027-01-05'));
    await page.creditMatch(saveOf(record, { origin: 'daily', day: '2027-01-05', savedAt: Date.UTC(2027, 0, 7) }));
    const [{ day, emoji, score }] = page.dailyResults('zoo');
    const { history, scores } = stateOf(record);
    expect([day, score]).toEqual(['2027-01-05', scores[0]]);
    expect([...emoji].map((square) => square === '🟥')).toEqual(history.map(({ loser }) => loser === 0));
  });

  test('counts after a friend’s challenge on its cards, marked as seen and with no trophy for par', async () => {
    const page = await visit();
    const fresh = page.dailySave('zoo', '2027-01-05');
    expect(page.withSeenMark(fresh).seen).toBeUndefined();
    await page.creditMatch(page.writeSave(saveOf(finished(fresh.record), { toBeat: 3 })));
    const daily = { ...page.withSeenMark(fresh), record: finished(fresh.record), over: true };
    await page.creditMatch(daily);
    page.addDailyResult('zoo', { ...page.dailyResult('zoo', '2027-01-05'), par: 30, margin: 5 });
    await page.awardTrophies(1);
    expect(page.resultsOf('zoo').map(({ seen }) => seen)).toEqual([undefined, true]);
    expect(page.dailyResults('zoo')).toMatchObject([{ seen: true, margin: 5 }]);
    expect(page.earnedTrophies()).not.toHaveProperty('par');
  });

  test('is marked as seen by a friend’s replay of it', async () => {
    const page = await visit();
    const day = page.today.get();
    page.noteSeenDeal(page.dailyRecord('zoo', day));
    expect(['zoo', 'abra'].map((game) => page.dailySave(game, day).seen)).toEqual([true, undefined]);
  });

  test('changes for a page that is left open overnight', async () => {
    const { today } = await visit();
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
    const page = await visit();
    await page.openFile(new Blob([sample('export-1.json')]));
    await page.creditEarlierMatches();
    expect(page.resultsOf('abra')).toMatchObject([
      { against: 'hard', outcome: 'won', figures: { exams: expect.any(Number) } },
    ]);
    expect(page.dailyResults('abra')).toMatchObject([{ day: '2026-12-25', place: 1 }]);
    expect(page.earnedTrophies()).toHaveProperty('hard');
    expect([page.nextTable('abra'), page.lastOpenTable('abra'), page.nextTable('zoo')]).toEqual([7, 7, 1]);
  });

  test('elsewhere is joined with what is here by an import, and only once', async () => {
    const there = await visit();
    const shared = saveOf(abraMatch(true), { journeyTable: 2 });
    await there.creditMatch(shared);
    there.amendResult(shared, { accuracy: 81 });
    there.addDailyResult('zoo', { day: '2027-01-05', at: 1, score: 9, place: 2, hinted: false, emoji: '🟥' });
    there.addTrophies(['par'], 1);
    const file = new Blob([there.exportAll()]);

    const here = await visit();
    here.countResult(shared, [0]);
    await here.creditMatch(saveOf(abraMatch(true), { journeyTable: 1 }));
    here.addDailyResult('zoo', { day: '2027-01-05', at: 2, score: 0, place: 1, hinted: false, emoji: '🟩' });
    expect([await here.openFile(file), await here.openFile(file)]).toMatchObject([
      { imported: { added: 4 } },
      { imported: { added: 0 } },
    ]);
    expect(starNames(here)).toEqual(expect.arrayContaining(['1 win', '2 win']));
    expect(here.nextTable('abra')).toBe(3);
    expect(here.resultOf(shared).accuracy).toBe(81);
    expect(here.dailyResult('zoo', '2027-01-05').score).toBe(9);
    expect(here.earnedTrophies()).toMatchObject({ par: 1, firstWin: expect.any(Number) });
  });

  // This sample was written by the release that brought in these formats. Never change it.
  test('in the first formats of the journey, the calendar and the trophies opens whole', async () => {
    const page = await visit();
    await page.openFile(new Blob([sample('progress-1.json')]));
    const { entries } = JSON.parse(sample('progress-1.json'));
    expect([page.journeyProgress('abra'), page.dailyResult('zoo', '2027-01-05'), ...page.resultsOf('abra')]).toEqual(
      ['journey:abra', 'daily:zoo:2027-01-05', 'result:abra-7-01'].map((key) => JSON.parse(entries[key])),
    );
    expect([page.earnedTrophies(), page.said()]).toEqual([{ firstWin: 1799150400000 }, []]);
  });
});
