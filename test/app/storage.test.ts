import { describe, expect, test } from 'vitest';
import { readRecord } from '../../src/core/read-record.ts';
import { lastTable, rememberTable } from '../../src/storage/last-tables.ts';
import {
  allSaves,
  deleteAbandonedSaves,
  readSave,
  savesToContinue,
  unfinishedSaves,
  writeSave,
} from '../../src/storage/saves.ts';
import { recordOf } from '../browser/helpers/records.ts';
import { openTab, said } from './open-tab.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
const OPENING = ['draw', 'claim 1 fox', 'call'];

const saveOf = (id, moves = OPENING, label = {}) => ({
  id,
  savedAt: Date.now(),
  over: false,
  origin: 'table',
  ...label,
  record: recordOf('zoo', ['human', 'easy'], { moves }),
});
const idsOf = (saves) => saves.map(({ id }) => id);

describe('saves', () => {
  test('outlast the tab, under the game’s prefix, as records that the reader takes', () => {
    const items = { 'another-game': '{' };
    const save = saveOf('a');
    writeSave(openTab(items), save);
    const later = openTab(items);
    expect([allSaves(later), said(later)]).toEqual([[save], []]);
    expect(Object.keys(items)).toEqual(['another-game', 'abra-zoo:match:a']);
    expect(readRecord(Buffer.from(items['abra-zoo:match:a']))).toEqual(save.record);
  });

  test('are offered latest first, unless finished or untouched', () => {
    const tab = openTab();
    writeSave(tab, saveOf('old', OPENING, { savedAt: 1 }));
    writeSave(tab, saveOf('new', OPENING, { savedAt: 2 }));
    writeSave(tab, saveOf('done', OPENING, { over: true }));
    writeSave(tab, saveOf('untouched', []));
    expect(idsOf(unfinishedSaves(tab))).toEqual(['new', 'old']);
  });

  test('are never set back or forked by a tab that is behind', () => {
    const items = {};
    const [ahead, behind] = [openTab(items), openTab(items)];
    const furthest = writeSave(ahead, saveOf('a'));
    expect(writeSave(behind, saveOf('a', ['draw']))).toEqual(furthest);
    expect(writeSave(behind, saveOf('a', ['draw', 'claim 1 lion', 'call', 'draw']))).toEqual(furthest);
    expect(readSave(ahead, 'a')).toEqual(furthest);
  });

  test.each(['hinted', 'seen'])('stay marked as %s when a tab that did not know it plays on', (mark) => {
    const items = {};
    const [helped, other] = [openTab(items), openTab(items)];
    writeSave(helped, saveOf('a', ['draw'], { [mark]: true }));
    const standing = writeSave(other, saveOf('a', ['draw', 'claim 1 lion']));
    expect(standing).toMatchObject({ [mark]: true, record: { moves: ['draw', 'claim 1 lion'] } });
    expect(readSave(helped, 'a')).toEqual(standing);
  });

  test('are not overwritten by a tab whose own write had failed', () => {
    const [items, limits] = [{}, { quota: 10 }];
    const [first, second] = [openTab(items, limits), openTab(items, limits)];
    writeSave(first, saveOf('a', ['draw', 'claim 1 lion']));
    limits.quota = Infinity;
    const stored = writeSave(second, saveOf('a'));
    expect(writeSave(first, saveOf('a', ['draw', 'claim 1 lion', 'call']))).toEqual(stored);
    expect(readSave(second, 'a')).toEqual(stored);
  });

  test('are all kept while there is room, but for a deal that was never begun', () => {
    const tab = openTab();
    const longAgo = Date.now() - 400 * DAY_MS;
    for (let age = 0; age < 110; age++)
      writeSave(tab, saveOf(`done-${age}`, OPENING, { over: true, savedAt: 200 - age }));
    writeSave(tab, saveOf('under-way', OPENING, { savedAt: longAgo }));
    writeSave(tab, saveOf('abandoned', [], { savedAt: longAgo }));
    writeSave(tab, saveOf('just-dealt', []));
    deleteAbandonedSaves(tab);
    const finished = Array.from({ length: 110 }, (_, age) => `done-${age}`);
    expect(idsOf(allSaves(tab))).toEqual(['just-dealt', 'under-way', ...finished]);
  });

  test('make way in a full store, the oldest replay first and never a match under way', () => {
    const [items, limits] = [{}, {}];
    const tab = openTab(items, limits);
    writeSave(tab, saveOf('begun', OPENING, { savedAt: 1 }));
    for (const savedAt of [2, 3, 4]) writeSave(tab, saveOf(`done-${savedAt}`, OPENING, { over: true, savedAt }));
    limits.quota = Object.values(items).join('').length + 10;
    writeSave(tab, saveOf('new', OPENING, { savedAt: 5 }));
    expect(said(tab)).toEqual([expect.stringContaining('the oldest replays are making way')]);
    expect(idsOf(allSaves(openTab(items)))).toEqual(['new', 'done-4', 'done-3', 'begun']);
    writeSave(tab, saveOf('huge', Array(500).fill('draw')));
    expect(idsOf(allSaves(tab))).toEqual(['huge', 'new', 'done-4', 'done-3', 'begun']);
  });

  test('that found no room are stored once there is some', () => {
    const [items, limits] = [{}, { quota: 10 }];
    const tab = openTab(items, limits);
    const save = writeSave(tab, saveOf('a'));
    limits.quota = Infinity;
    tab.settings.change({ muted: true });
    expect(allSaves(openTab(items))).toEqual([save]);
  });

  test('that are retries stay off the menu, and in the list of matches', () => {
    const tab = openTab();
    writeSave(tab, saveOf('retry', OPENING, { origin: 'retry', inherited: 2 }));
    expect([savesToContinue(tab), idsOf(unfinishedSaves(tab))]).toEqual([[], ['retry']]);
  });

  test.each([[{ denied: true }], [{ quota: 10 }]])('live in memory with storage %j, which is said once', (limit) => {
    const tab = openTab({}, limit);
    writeSave(tab, saveOf('a', ['draw']));
    const save = writeSave(tab, saveOf('a'));
    expect([readSave(tab, 'a'), unfinishedSaves(tab)]).toEqual([save, [save]]);
    expect(said(tab)).toEqual([expect.stringContaining('not letting the game save')]);
  });
});

const KINDS = [
  ['match:a', (page) => readSave(page, 'a'), (page) => writeSave(page, saveOf('a'))],
  ['settings', (page) => page.settings.load({}), (page) => page.settings.change({ muted: true })],
  ['table:zoo', (page) => lastTable(page, 'zoo'), (page) => rememberTable(page, 'zoo', saveOf('a').record.seats)],
];

describe.each(KINDS)('what is stored as %s', (name, read, write) => {
  const key = `abra-zoo:${name}`;

  test.each([
    ['{"format":1,"ga', 'damaged'],
    ['', 'damaged'],
    ['null', 'damaged'],
    ['{"format":1,"seats":7,"speed":"warp"}', 'damaged'],
    ['{"format":3,"future":true}', 'newer'],
  ])('is set aside once and named if it is %j', (text, cause) => {
    const items = { [key]: text };
    const first = openTab(items);
    expect(read(first) ?? null).toBeNull();
    expect(said(first)).toEqual([expect.stringMatching(new RegExp(`${key}.*${cause}`))]);
    const second = openTab(items);
    read(second);
    write(second);
    expect(said(second)).toEqual([]);
    expect(Object.values(items).filter((stored) => stored === text)).toHaveLength(1);
  });

  test('is not written over when there is no room to set it aside', () => {
    const newer = JSON.stringify({ format: 3, future: 'x'.repeat(500) });
    const items = { [key]: newer };
    const page = openTab(items, { quota: 600 });
    read(page);
    write(page);
    expect(Object.values(items)).toContain(newer);
  });
});

test('thirty saves of a newer format get one notice, which counts them', () => {
  const items = Object.fromEntries(Array.from({ length: 30 }, (_, id) => [`abra-zoo:match:${id}`, '{"format":3}']));
  const tab = openTab(items);
  expect([allSaves(tab), said(tab)]).toEqual([[], [expect.stringMatching(/^30 saves are from a newer release/)]]);
});

describe('settings', () => {
  test('are remembered, but not the address’s options', () => {
    const items = {};
    const first = openTab(items);
    first.settings.load({ speed: 'instant', language: 'zh-TW' });
    first.settings.change({ muted: true });
    expect(first.settings.get()).toMatchObject({ speed: 'instant', language: 'zh-TW', muted: true });
    const second = openTab(items);
    second.settings.load({});
    expect(second.settings.get()).toMatchObject({ speed: 'normal', language: null, muted: true });
  });

  test('outlast a language that this build lacks', () => {
    const { settings } = openTab({ 'abra-zoo:settings': '{"format":1,"language":"tlh","speed":"fast"}' });
    settings.load({});
    expect(settings.get()).toMatchObject({ language: null, speed: 'fast' });
  });

  test('changed in two tabs keep both changes', () => {
    const items = {};
    const [one, other] = [openTab(items), openTab(items)];
    one.settings.change({ speed: 'fast' });
    other.settings.change({ musicVolume: 0 });
    expect(one.settings.stored()).toMatchObject({ speed: 'fast', musicVolume: 0 });
  });

  test('from an earlier release get defaults for what they lack', () => {
    const tab = openTab({ 'abra-zoo:settings': '{"format":1,"speed":"slow"}' });
    expect([tab.settings.stored(), said(tab)]).toEqual([
      expect.objectContaining({ speed: 'slow', shortcuts: true }),
      [],
    ]);
  });
});
