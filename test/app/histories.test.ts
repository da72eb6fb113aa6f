import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { finished, recordOf, stateOf } from '../browser/helpers/records.ts';
import { visit as visitPlatform } from './fake-storage.ts';

async function visit(items = {}, limits = {}) {
  return {
    ...(await visitPlatform(items, limits)),
    ...(await import('../../src/storage/backup.ts')),
    ...(await import('../../src/storage/daily-results.ts')),
    ...(await import('../../src/storage/journey.ts')),
    ...(await import('../../src/storage/move-saves.ts')),
    ...(await import('../../src/storage/puzzles.ts')),
    ...(await import('../../src/storage/seat-keys.ts')),
    ...(await import('../../src/storage/statistics.ts')),
    ...(await import('../../src/storage/trophies.ts')),
    ...(await import('../../src/app/daily.ts')),
    ...(await import('../../src/app/open-file.ts')),
    ...(await import('../../src/app/progress/credit.ts')),
  };
}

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
    const save = page.writeSave(wanted);
    if (save === wanted && save.over) page.countResult(save, [isWon ? 0 : 1]);
  }

  function act(page, { kind, name, line, flag }, at) {
    const day = `2027-01-0${name + 1}`;
    const mistake = (index) => ({ id: `m${at}-${index}`, record: saveOf('', 1).record, answer: ['call'] });
    [
      () => finish(page, saveOf(`m${at}`, at, { seed: name, hinted: flag }), line < 2),
      () => finish(page, saveOf(`d${name}`, at, { seed: 9 + name, moves: LINES[line], origin: 'daily', day }), flag),
      () => finish(page, saveOf(`l${at}`, at, { origin: 'lesson', journeyTable: 1 }), flag),
      () => page.addProgress('zoo', { reached: line, stars: [{ table: name, name: 'win', at, hinted: flag }] }),
      () => page.addDailyResult('zoo', { day, at, score: line, place: 1, hinted: flag, emoji: '' }),
      () => page.addTrophies([`t${name}`], at),
      () =>
        page.addPuzzleProgress('zoo', { [flag ? 'solved' : 'missed']: [`p${name}`], mistakes: range(8).map(mistake) }),
    ][kind]();
  }

  const sorted = (list) => list.map((item) => JSON.stringify(item, Object.keys(item).sort())).sort();

  /** All that the player can see, but for the matches. */
  function progressOf(page) {
    const [{ reached, stars }, { solved, missed, mistakes }] = [
      page.journeyProgress('zoo'),
      page.puzzleProgress('zoo'),
    ];
    return {
      reached,
      stars: sorted(stars),
      results: sorted(page.resultsOf('zoo')),
      days: sorted(page.dailyResults('zoo')),
      trophies: page.earnedTrophies(),
      puzzles: [solved, missed, mistakes.map(({ id }) => id)].map((ids) => ids.toSorted()),
    };
  }
  const matchesOf = (page) =>
    page.allSaves().map(({ over, savedAt, record: { seed, moves } }) => ({ over, savedAt, seed, moves: moves.join() }));

  test('loses nothing that there is room for, in either order, and only once', async () => {
    const [items, limits] = [{}, {}];
    const page = await visit(items, limits);
    const load = (entries, quota) => {
      for (const key of Object.keys(items)) delete items[key];
      Object.assign(items, entries);
      limits.quota = quota;
    };
    const live = (start, lived, firstTime) => {
      load(start);
      for (const [index, one] of lived.entries()) act(page, one, firstTime + 2 * index);
      return { stored: { ...items }, file: JSON.parse(page.exportAll()), matches: matchesOf(page) };
    };
    const join = (own, other, quota) => {
      load(own.stored, quota);
      const report = page.importAll(other.file);
      const stored = { ...items };
      expect([page.importAll(other.file).added, items]).toEqual([0, stored]);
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
        expect(join(whole, { file: JSON.parse(page.exportAll()) }).matches).toEqual(whole.matches);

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
    const page = await visit();
    await play(page);
    return new Blob([page.exportAll()]);
  }
  const playMany = (from, count) => (page) => {
    for (const at of range(count)) page.countResult(page.writeSave(saveOf(`m${from + at}`, from + at)), [0]);
  };

  test('of 100 newer matches keeps the 60 that were here, through a reload', async () => {
    const [file, items] = [await fileOf(playMany(2000, 100)), {}];
    const page = await visit(items);
    playMany(1000, 60)(page);
    expect((await page.openFile(file)).describe()).toBe(
      'Imported 100 matches. The file’s progress and settings are joined with yours.',
    );
    const later = await visit(items);
    later.deleteAbandonedSaves();
    expect(later.allSaves()).toHaveLength(160);
  });

  test('into a store that is nearly full keeps every result and the latest replays, and says what went', async () => {
    const [file, items, limits] = [await fileOf(playMany(2000, 20)), {}, {}];
    const page = await visit(items, limits);
    playMany(1000, 20)(page);
    limits.quota = sizeOf(items);
    const { imported, describe } = await page.openFile(file);
    const later = await visit(items);
    const kept = later.allSaves().map(({ savedAt }) => savedAt);
    expect([later.resultsOf('zoo').length, kept]).toEqual([40, range(kept.length).map((age) => 2019 - age)]);
    expect(describe()).toBe(
      `Imported ${kept.length} matches. The file’s progress and settings are joined with yours. ` +
        `To make room, 20 old replays had to go. No result was lost. ` +
        `There was no room for ${20 - kept.length} old replays.`,
    );
    expect(imported.notKept.replays).toContain('match:m2000');
  });

  test('counts the first lesson of each browser', async () => {
    const lesson = (at) => (page) => page.countResult(saveOf(`l${at}`, at, { origin: 'lesson', journeyTable: 1 }), [0]);
    const [file, page] = [await fileOf(lesson(1)), await visit()];
    lesson(2)(page);
    await page.openFile(file);
    expect(page.resultsOf('zoo').map(({ at }) => at)).toEqual([1, 2]);
  });

  test('of an earlier try at a daily deal leaves one result, which the deal then opens, and says so', async () => {
    const day = '2027-01-05';
    const play = (savedAt, opening) => async (page) => {
      const fresh = page.dailySave('zoo', day);
      const record = finished({ ...fresh.record, moves: ['draw', opening] });
      await page.creditMatch(page.writeSave({ ...fresh, record, savedAt, over: true }));
    };
    const [file, page] = [await fileOf(play(1, 'claim 1 fox')), await visit()];
    await play(2, 'claim 1 lion')(page);
    expect((await page.openFile(file)).describe()).toContain('One deal was played in both browsers, and the first try');
    const opened = page.dailySave('zoo', day);
    expect([opened.record.moves[1], page.resultsOf('zoo'), page.dailyResults('zoo')]).toMatchObject([
      'claim 1 fox',
      [{ at: 1 }],
      [{ at: 1, score: stateOf(opened.record).scores[0] }],
    ]);
    expect(page.allSaves()).toHaveLength(2);
  });

  test('of a tablemate’s history keeps each one’s result of their match, once', async () => {
    const play = (seat) => (page) =>
      page.countResult(
        page.writeSave(saveOf('online-ABCDEF-1', 5 - seat, { seed: 1, origin: 'online', mine: [seat] })),
        [1],
      );
    const [file, page] = [await fileOf(play(1)), await visit()];
    play(0)(page);
    expect([await page.openFile(file), await page.openFile(file)].map(({ imported }) => imported.added)).toEqual([
      2, 0,
    ]);
    for (const save of page.allSaves()) page.countResult(save, [1]);
    expect(page.allSaves().map((save) => page.resultOf(save).outcome)).toEqual(['lost', 'won']);
    expect(page.resultsOf('zoo')).toHaveLength(2);
  });

  test('reads a quoted format', async () => {
    const text = await (await fileOf(playMany(1, 1))).text();
    const { imported } = await (await visit()).openFile(new Blob([text.replace('"format":1', '"format":"1"')]));
    expect(imported.added).toBe(2);
  });
});

test('saves that move to a portal’s store take their seats along, and what does not fit stays in the browser', async () => {
  const [items, portal] = [{}, new Map()];
  const page = await visit(items);
  page.writeSeatKey({ code: 'ABCDEF', token: 'secret', seatedAt: 1 });
  page.writeSave(saveOf('a', 1));
  page.moveSavesTo({
    getItem: (key) => portal.get(key) ?? null,
    removeItem: (key) => portal.delete(key),
    keys: () => [...portal.keys()],
    setItem(key, text) {
      if (key.includes('match:')) throw new Error('dataLimitExcedeed');
      portal.set(key, text);
    },
  });
  expect([page.readSeatKey('ABCDEF').token, Object.keys(items)]).toEqual(['secret', ['abra-zoo:match:a']]);
  expect(page.said()).toEqual(['There was no room for 1 old replay.']);
});
