import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dailySave } from '../../src/app/daily.ts';
import { openFile } from '../../src/app/open-file.ts';
import { creditMatch } from '../../src/app/progress/credit.ts';
import { range } from '../../src/core/lists.ts';
import { exportAll, importAll } from '../../src/storage/backup.ts';
import { addDailyResult, dailyResults } from '../../src/storage/daily-results.ts';
import { addProgress, journeyProgress } from '../../src/storage/journey.ts';
import { moveSavesTo } from '../../src/storage/move-saves.ts';
import { addPuzzleProgress, puzzleProgress } from '../../src/storage/puzzles.ts';
import { allSaves, deleteAbandonedSaves, writeSave } from '../../src/storage/saves.ts';
import { readSeatKey, writeSeatKey } from '../../src/storage/seat-keys.ts';
import { countResult, resultOf, resultsOf } from '../../src/storage/statistics.ts';
import { addTrophies, earnedTrophies } from '../../src/storage/trophies.ts';
import { finished, recordOf, stateOf } from '../browser/helpers/records.ts';
import { openTab, said } from './open-tab.ts';

const sizeOf = (items) => Object.values(items).join('').length;
const LINES = [['draw'], ['draw', 'claim 1 fox'], ['draw', 'claim 1 fox', 'call'], ['draw', 'claim 1 lion', 'call']];
const saveOf = (id, savedAt, { seed = savedAt, moves = LINES[2], ...label } = {}) => ({
  id,
  savedAt,
  over: moves.length === 3,
  origin: 'table',
  ...label,
  record: recordOf('zoo', ['human', 'easy'], { seed, moves }),
});

describe('joining any two histories', () => {
  const small = fc.nat(3);
  /** Few names and deals, so that the two sides often hold the same thing. */
  const deed = fc.record({ kind: fc.nat(6), name: small, line: small, flag: fc.boolean() });
  const deeds = fc.array(deed, { maxLength: 14, size: 'max' });

  function finish(page, wanted, isWon) {
    const save = writeSave(page, wanted);
    if (save === wanted && save.over) countResult(page, save, [isWon ? 0 : 1]);
  }

  function act(page, { kind, name, line, flag }, at) {
    const day = `2027-01-0${name + 1}`;
    const mistake = (index) => ({ id: `m${at}-${index}`, record: saveOf('', 1).record, answer: ['call'] });
    [
      () => finish(page, saveOf(`m${at}`, at, { seed: name, hinted: flag }), line < 2),
      () => finish(page, saveOf(`d${name}`, at, { seed: 9 + name, moves: LINES[line], origin: 'daily', day }), flag),
      () => finish(page, saveOf(`l${at}`, at, { origin: 'lesson', journeyTable: 1 }), flag),
      () => addProgress(page, 'zoo', { reached: line, stars: [{ table: name, name: 'win', at, hinted: flag }] }),
      () => addDailyResult(page, 'zoo', { day, at, score: line, place: 1, hinted: flag, emoji: '' }),
      () => addTrophies(page, [`t${name}`], at),
      () =>
        addPuzzleProgress(page, 'zoo', { [flag ? 'solved' : 'missed']: [`p${name}`], mistakes: range(8).map(mistake) }),
    ][kind]();
  }

  const sorted = (list) => list.map((item) => JSON.stringify(item, Object.keys(item).sort())).sort();

  /** All that the player can see, but for the matches. */
  function progressOf(page) {
    const [{ reached, stars }, { solved, missed, mistakes }] = [
      journeyProgress(page, 'zoo'),
      puzzleProgress(page, 'zoo'),
    ];
    return {
      reached,
      stars: sorted(stars),
      results: sorted(resultsOf(page, 'zoo')),
      days: sorted(dailyResults(page, 'zoo')),
      trophies: earnedTrophies(page),
      puzzles: [solved, missed, mistakes.map(({ id }) => id)].map((ids) => ids.toSorted()),
    };
  }
  const matchesOf = (page) =>
    allSaves(page).map(({ over, savedAt, record: { seed, moves } }) => ({ over, savedAt, seed, moves: moves.join() }));

  test('loses nothing that there is room for, in either order, and only once', () => {
    const [items, limits] = [{}, {}];
    const page = openTab(items, limits);
    const load = (entries, quota) => {
      for (const key of Object.keys(items)) delete items[key];
      Object.assign(items, entries);
      limits.quota = quota;
    };
    const live = (start, lived, firstTime) => {
      load(start);
      for (const [index, one] of lived.entries()) act(page, one, firstTime + 2 * index);
      return { stored: { ...items }, file: JSON.parse(exportAll(page)), matches: matchesOf(page) };
    };
    const join = (own, other, quota) => {
      load(own.stored, quota);
      const report = importAll(page, other.file);
      const stored = { ...items };
      expect([importAll(page, other.file).added, items]).toEqual([0, stored]);
      return { report, stored, progress: progressOf(page), matches: matchesOf(page) };
    };

    fc.assert(
      fc.property(deeds, deeds, deeds, fc.nat(6000), (before, here, there, room) => {
        const common = live({}, before, 100).stored;
        const [a, b] = [live(common, here, 200), live(common, there, 201)];
        const [whole, reverse] = [join(a, b), join(b, a)];
        expect(reverse.progress).toEqual(whole.progress);
        expect(reverse.matches).toEqual(whole.matches);
        expect([whole.report.dropped, Object.values(whole.report.notKept).flat()]).toEqual([0, []]);
        for (const { seed, moves } of [...a.matches, ...b.matches]) {
          expect(whole.matches.some((kept) => kept.seed === seed && kept.moves.startsWith(moves))).toBe(true);
        }
        load(reverse.stored);
        expect(join(whole, { file: JSON.parse(exportAll(page)) }).matches).toEqual(whole.matches);

        const tight = join(a, b, sizeOf(a.stored) + room);
        const { dropped, notKept } = tight.report;
        const isKept = (match) => tight.matches.some((kept) => JSON.stringify(kept) === JSON.stringify(match));
        const lost = whole.matches.filter((match) => !isKept(match));
        if (notKept.progress.length === 0) expect(tight.progress).toEqual(whole.progress);
        expect(lost.filter(({ over }) => !over).length).toBeLessThanOrEqual(notKept.matches.length);
        expect(lost.filter(({ over }) => over).length).toBeLessThanOrEqual(dropped + notKept.replays.length);
      }),
      { numRuns: 60, seed: 1 },
    );
  });
});

describe('an import', () => {
  async function fileOf(play) {
    const page = openTab();
    await play(page);
    return new Blob([exportAll(page)]);
  }
  const playMany = (from, count) => (page) => {
    for (const at of range(count)) countResult(page, writeSave(page, saveOf(`m${from + at}`, from + at)), [0]);
  };

  test('of 100 newer matches keeps the 60 that were here, through a reload', async () => {
    const [file, items] = [await fileOf(playMany(2000, 100)), {}];
    const page = openTab(items);
    playMany(1000, 60)(page);
    expect((await openFile(page, file)).describe()).toBe(
      'Imported 100 matches. The file’s progress and settings are joined with yours.',
    );
    const later = openTab(items);
    deleteAbandonedSaves(later);
    expect(allSaves(later)).toHaveLength(160);
  });

  test('into a store that is nearly full keeps every result and the latest replays, and says what went', async () => {
    const [file, items, limits] = [await fileOf(playMany(2000, 20)), {}, {}];
    const page = openTab(items, limits);
    playMany(1000, 20)(page);
    limits.quota = sizeOf(items);
    const { imported, describe } = await openFile(page, file);
    const later = openTab(items);
    const kept = allSaves(later).map(({ savedAt }) => savedAt);
    expect([resultsOf(later, 'zoo').length, kept]).toEqual([40, range(kept.length).map((age) => 2019 - age)]);
    expect(describe()).toBe(
      `Imported ${kept.length} matches. The file’s progress and settings are joined with yours. ` +
        `To make room, 20 old replays had to go. No result was lost. ` +
        `There was no room for ${20 - kept.length} old replays.`,
    );
    expect(imported.notKept.replays).toContain('match:m2000');
  });

  test('counts the first lesson of each browser', async () => {
    const lesson = (at) => (page) =>
      countResult(page, saveOf(`l${at}`, at, { origin: 'lesson', journeyTable: 1 }), [0]);
    const [file, page] = [await fileOf(lesson(1)), openTab()];
    lesson(2)(page);
    await openFile(page, file);
    expect(resultsOf(page, 'zoo').map(({ at }) => at)).toEqual([1, 2]);
  });

  test('of an earlier try at a daily deal leaves one result, which the deal then opens, and says so', async () => {
    const day = '2027-01-05';
    const play = (savedAt, opening) => async (page) => {
      const fresh = dailySave(page, 'zoo', day);
      const record = finished({ ...fresh.record, moves: ['draw', opening] });
      await creditMatch(page, writeSave(page, { ...fresh, record, savedAt, over: true }));
    };
    const [file, page] = [await fileOf(play(1, 'claim 1 fox')), openTab()];
    await play(2, 'claim 1 lion')(page);
    expect((await openFile(page, file)).describe()).toContain(
      'One deal was played in both browsers, and the first try',
    );
    const opened = dailySave(page, 'zoo', day);
    expect([opened.record.moves[1], resultsOf(page, 'zoo'), dailyResults(page, 'zoo')]).toMatchObject([
      'claim 1 fox',
      [{ at: 1 }],
      [{ at: 1, score: stateOf(opened.record).scores[0] }],
    ]);
    expect(allSaves(page)).toHaveLength(2);
  });

  test('of a tablemate’s history keeps each one’s result of their match, once', async () => {
    const play = (seat) => (page) =>
      countResult(
        page,
        writeSave(page, saveOf('online-ABCDEF-1', 5 - seat, { seed: 1, origin: 'online', mine: [seat] })),
        [1],
      );
    const [file, page] = [await fileOf(play(1)), openTab()];
    play(0)(page);
    expect([await openFile(page, file), await openFile(page, file)].map(({ imported }) => imported.added)).toEqual([
      2, 0,
    ]);
    for (const save of allSaves(page)) countResult(page, save, [1]);
    expect(allSaves(page).map((save) => resultOf(page, save).outcome)).toEqual(['lost', 'won']);
    expect(resultsOf(page, 'zoo')).toHaveLength(2);
  });

  test('reads a quoted format', async () => {
    const text = await (await fileOf(playMany(1, 1))).text();
    const { imported } = await openFile(openTab(), new Blob([text.replace('"format":1', '"format":"1"')]));
    expect(imported.added).toBe(2);
  });
});

test('saves that move to a portal’s store take their seats along, and what does not fit stays in the browser', () => {
  const [items, portal] = [{}, new Map()];
  const page = openTab(items);
  writeSeatKey(page, { code: 'ABCDEF', token: 'secret', seatedAt: 1 });
  writeSave(page, saveOf('a', 1));
  moveSavesTo(page, {
    getItem: (key) => portal.get(key) ?? null,
    removeItem: (key) => portal.delete(key),
    keys: () => [...portal.keys()],
    setItem(key, text) {
      if (key.includes('match:')) throw new Error('dataLimitExcedeed');
      portal.set(key, text);
    },
  });
  expect([readSeatKey(page, 'ABCDEF').token, Object.keys(items)]).toEqual(['secret', ['abra-zoo:match:a']]);
  expect(said(page)).toEqual(['There was no room for 1 old replay.']);
});
