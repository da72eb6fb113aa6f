import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { destinationOf } from '../../src/app/address.ts';
import { dailySave, dayOf } from '../../src/app/daily.ts';
import { stepsLeft } from '../../src/app/lessons.ts';
import { challengeLink, replayLink } from '../../src/app/links.ts';
import { openFile } from '../../src/app/open-file.ts';
import { circumstancesOf } from '../../src/app/review/reviews.ts';
import { exportAll } from '../../src/storage/backup.ts';
import { lastTable } from '../../src/storage/last-tables.ts';
import { allSaves, readSave, writeSave } from '../../src/storage/saves.ts';
import { countResult, resultsOf } from '../../src/storage/statistics.ts';
import { openTab, said } from '../app/open-tab.ts';
import { finished, GAMES, recordOf } from '../browser/helpers/records.ts';

const SITE = 'https://example.test/games/';
const sample = (name) => readFileSync(new URL(`../fixtures/formats/${name}`, import.meta.url));

const saveOf = (id, players, { origin = 'table', ...rest } = {}) => ({
  id,
  savedAt: 1,
  over: false,
  origin,
  record: recordOf('zoo', players, rest),
});

const outcomes = (results) => results.map(({ against, outcome }) => `${against} ${outcome}`);

describe('statistics', () => {
  test('go by the strongest rival, and keep outright and shared wins apart', () => {
    const tab = openTab();
    countResult(tab, saveOf('a', ['human', 'easy', 'hard'], { seed: 1 }), [0]);
    countResult(tab, saveOf('b', ['hard', 'human'], { seed: 2 }), [0, 1]);
    countResult(tab, saveOf('c', ['human', 'hard'], { seed: 3 }), [1]);
    countResult(tab, saveOf('d', ['human', 'human', 'easy'], { seed: 4 }), [2]);
    expect(outcomes(resultsOf(tab, 'zoo'))).toEqual(['hard won', 'hard shared', 'hard lost', 'human lost']);
    expect(resultsOf(tab, 'abra')).toEqual([]);
  });

  test('count a deal and the lesson once, and never a retry, a fixed deal or a show', () => {
    const tab = openTab();
    const table = ['human', 'easy'];
    countResult(tab, saveOf('first', table), [1]);
    countResult(tab, saveOf('again', table), [0]);
    countResult(tab, saveOf('lesson', table, { seed: 2, origin: 'lesson' }), [0]);
    countResult(tab, saveOf('lesson again', table, { seed: 6, origin: 'lesson' }), [1]);
    countResult(tab, saveOf('retry', table, { seed: 3, origin: 'retry' }), [0]);
    countResult(tab, saveOf('fixed', table, { seed: 4, deal: [] }), [0]);
    countResult(tab, saveOf('show', ['easy', 'easy'], { seed: 5 }), [0]);
    expect(outcomes(resultsOf(tab, 'zoo'))).toEqual(['easy lost', 'easy won']);
  });
});

describe('an import', () => {
  const table = ['human', 'easy'];
  const opening = ['draw', 'claim 1 fox'];

  test('adds what is missing, keeps what is there, and adds nothing twice', async () => {
    const there = openTab();
    there.settings.change({ speed: 'slow' });
    countResult(there, saveOf('x', table, { seed: 9 }), [0]);
    writeSave(there, saveOf('ahead', table, { moves: [...opening, 'call'] }));
    writeSave(there, saveOf('behind', table, { moves: ['draw'] }));
    writeSave(there, saveOf('forked', table, { moves: ['draw', 'claim 1 lion'] }));
    const file = new Blob([exportAll(there)]);

    const here = openTab();
    here.settings.change({ speed: 'fast' });
    countResult(here, saveOf('y', table, { seed: 8 }), [1]);
    for (const id of ['ahead', 'behind', 'forked']) writeSave(here, saveOf(id, table, { moves: opening }));
    expect([await openFile(here, file), await openFile(here, file)]).toMatchObject([
      { imported: { added: 3 } },
      { imported: { added: 0 } },
    ]);
    expect(allSaves(here).map(({ record }) => record.moves.at(-1))).toEqual([
      'call',
      'claim 1 fox',
      'claim 1 fox',
      'claim 1 lion',
    ]);
    expect(outcomes(resultsOf(here, 'zoo'))).toEqual(['easy lost', 'easy won']);
    expect(here.settings.get().speed).toBe('fast');
  });

  const exportOf = (entries) => new Blob([JSON.stringify({ kind: 'abra-zoo-export', format: 1, entries })]);

  test('of settings leaves the address’s options in force', async () => {
    const here = openTab();
    here.settings.load({ muted: true });
    await openFile(here, exportOf({ settings: '{"format":1,"speed":"slow"}' }));
    expect(here.settings.get()).toMatchObject({ muted: true, speed: 'slow' });
  });

  test('fills in the settings that were never changed here, and adds its lessons', async () => {
    const here = openTab();
    here.settings.change({ muted: true, musicVolume: 0.1 });
    here.settings.markTaught('abra');
    const file = exportOf({ settings: '{"format":1,"speed":"slow","musicVolume":1,"taught":["zoo"]}' });
    expect([await openFile(here, file), await openFile(here, file)]).toMatchObject([
      { imported: { added: 1 } },
      { imported: { added: 0 } },
    ]);
    expect(here.settings.get()).toMatchObject({
      muted: true,
      musicVolume: 0.1,
      speed: 'slow',
      taught: ['abra', 'zoo'],
    });
  });

  test('sets aside a newer release’s save of a match that is here', async () => {
    const items = {};
    const here = openTab(items);
    writeSave(here, saveOf('a', table, { moves: opening }));
    const file = exportOf({ 'match:a': '{"format":3}' });
    expect([await openFile(here, file), await openFile(here, file)]).toMatchObject([
      { imported: { added: 1 } },
      { imported: { added: 0 } },
    ]);
    expect(Object.values(items)).toContain('{"format":3}');
    expect(readSave(here, 'a').record.moves).toEqual(opening);
  });

  test('says that it could not be saved, even after an earlier warning was dismissed', async () => {
    const here = openTab({}, { quota: 5 });
    here.settings.change({ muted: true });
    here.notices.set([]);
    const { describe } = await openFile(here, exportOf({ 'table:zoo': '{"format":1,"seats":[]}' }));
    expect(describe()).toBe('There was no room for 1 item of progress or settings, so keep the file.');
  });

  test.each([
    ['{"kind":"abra-zoo-export","format":2,"entries":{}}', /"exportFormat".*2/],
    ['{"kind":"abra-zoo-export","format":1,"entries":{"settings":7}}', /"exportDamaged"/],
    ['{"kind":"abra-zoo-export","format":1,"entr', /"exportCutShort"/],
  ])('of %s is refused, and stores nothing', async (text, cause) => {
    const items = {};
    await expect(openFile(openTab(items), new Blob([text]))).rejects.toThrow(cause);
    expect(items).toEqual({});
  });
});

describe.each(GAMES)('a link to a match of %s', (game) => {
  const record = finished(recordOf(game, ['human', 'easy', 'hard', 'medium', 'easy']));

  test('fits in 2,000 characters, drops the sharer’s options, and opens whole', () => {
    const tab = openTab();
    const link = replayLink(SITE, record);
    expect(link).toMatch(/^https:\/\/example\.test\/games\/#replay=1\.[\w-]{1,1950}$/);
    expect(destinationOf(tab, new URL(link))).toEqual({ kind: 'replay', record });
    const { record: challenge } = destinationOf(tab, new URL(challengeLink(SITE, record)));
    expect(challenge).toEqual({ ...record, moves: [], seats: record.seats.with(0, { name: 'You', player: 'human' }) });
  });

  test('says so when it is cut short anywhere, or is from a later release', () => {
    const tab = openTab();
    const link = replayLink(SITE, record);
    for (let length = link.indexOf('=') + 1; length < link.length - 2; length++) {
      expect(() => destinationOf(tab, new URL(link.slice(0, length)))).toThrow('["link"]');
    }
    expect(() => destinationOf(tab, new URL(link.replace('=1.', '=2.')))).toThrow('["linkFormat"]');
  });
});

test('the daily deal depends on the game and the date alone, and is resumed, not dealt again', () => {
  const tab = openTab();
  expect(dayOf(new Date(2027, 0, 5, 23, 59))).toBe('2027-01-05');
  const seeds = GAMES.flatMap((game) =>
    ['2027-01-05', '2027-01-06'].map((day) => dailySave(tab, game, day).record.seed),
  );
  expect(seeds).toEqual([2611936222, 3862166344, 2139703220, 1713894358]);
  const save = dailySave(tab, 'zoo', '2027-01-05');
  writeSave(tab, { ...save, record: { ...save.record, moves: ['draw'] } });
  expect(dailySave(tab, 'zoo', '2027-01-05').record.moves).toEqual(['draw']);
});

// These samples were written by the release that brought in each format. Add to them; never change them.
describe('format 1', () => {
  const backup = JSON.parse(sample('export-1.json'));
  const stored = () =>
    Object.fromEntries(Object.entries(backup.entries).map(([key, text]) => [`abra-zoo:${key}`, text]));

  test.each(['storage', 'an export'])(
    'of saves, settings, tables and statistics opens whole from %s',
    async (source) => {
      const page = openTab(source === 'storage' ? stored() : {});
      if (source === 'storage') page.settings.load({});
      else await openFile(page, new Blob([sample('export-1.json')]));
      const saves = allSaves(page).map(({ origin, over, day, record }) => [origin, over, day, record.moves.length]);
      expect(saves).toEqual([
        ['daily', true, '2026-12-25', 72],
        ['lesson', false, undefined, 6],
        ['table', false, undefined, 1],
      ]);
      expect(page.settings.get()).toMatchObject({
        language: 'zh-TW',
        speed: 'fast',
        muted: true,
        musicVolume: 0.25,
        taught: ['zoo'],
      });
      expect(lastTable(page, 'abra')).toEqual([
        { name: '美 🐇', player: 'human' },
        { name: '', player: 'master' },
      ]);
      expect(outcomes(resultsOf(page, 'abra'))).toEqual(['hard won']);
      expect(said(page)).toEqual([]);
    },
  );

  test('of a saved lesson is still found in its script, which a review leaves out', () => {
    const page = openTab(stored());
    const save = allSaves(page).find(({ origin }) => origin === 'lesson');
    expect(stepsLeft(save).slice(0, 2)).toMatchObject([{ move: 'play wild1' }, { move: 'claim 4 lion' }]);
    expect(circumstancesOf(page, save.record, save).firstJudged).toBe(25);
  });

  test('of a link opens the record that it was made from', () => {
    const { link, record } = JSON.parse(sample('link-1.json'));
    expect(destinationOf(openTab(), new URL(link))).toEqual({ kind: 'replay', record });
  });
});
