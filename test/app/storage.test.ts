import { describe, expect, test } from 'vitest';
import { readRecord } from '../../src/core/read-record.ts';
import { recordOf } from '../browser/helpers/records.ts';
import { visit } from './fake-storage.ts';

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
  test('outlast the tab, under the game’s prefix, as records that the reader takes', async () => {
    const items = { 'another-game': '{' };
    const save = saveOf('a');
    (await visit(items)).writeSave(save);
    const later = await visit(items);
    expect([later.allSaves(), later.said()]).toEqual([[save], []]);
    expect(Object.keys(items)).toEqual(['another-game', 'abra-zoo:match:a']);
    expect(readRecord(Buffer.from(items['abra-zoo:match:a']))).toEqual(save.record);
  });

  test('are offered latest first, unless finished or untouched', async () => {
    const { writeSave, unfinishedSaves } = await visit();
    writeSave(saveOf('old', OPENING, { savedAt: 1 }));
    writeSave(saveOf('new', OPENING, { savedAt: 2 }));
    writeSave(saveOf('done', OPENING, { over: true }));
    writeSave(saveOf('untouched', []));
    expect(idsOf(unfinishedSaves())).toEqual(['new', 'old']);
  });

  test('are never set back or forked by a tab that is behind', async () => {
    const items = {};
    const [ahead, behind] = [await visit(items), await visit(items)];
    const furthest = ahead.writeSave(saveOf('a'));
    expect(behind.writeSave(saveOf('a', ['draw']))).toEqual(furthest);
    expect(behind.writeSave(saveOf('a', ['draw', 'claim 1 lion', 'call', 'draw']))).toEqual(furthest);
    expect(ahead.readSave('a')).toEqual(furthest);
  });

  test('are not overwritten by a tab whose own write had failed', async () => {
    const [items, limits] = [{}, { quota: 10 }];
    const [first, second] = [await visit(items, limits), await visit(items, limits)];
    first.writeSave(saveOf('a', ['draw', 'claim 1 lion']));
    limits.quota = Infinity;
    const stored = second.writeSave(saveOf('a'));
    expect(first.writeSave(saveOf('a', ['draw', 'claim 1 lion', 'call']))).toEqual(stored);
    expect(second.readSave('a')).toEqual(stored);
  });

  test('are all kept while there is room, but for a deal that was never begun', async () => {
    const { writeSave, deleteAbandonedSaves, allSaves } = await visit();
    const longAgo = Date.now() - 400 * DAY_MS;
    for (let age = 0; age < 110; age++) writeSave(saveOf(`done-${age}`, OPENING, { over: true, savedAt: 200 - age }));
    writeSave(saveOf('under-way', OPENING, { savedAt: longAgo }));
    writeSave(saveOf('abandoned', [], { savedAt: longAgo }));
    writeSave(saveOf('just-dealt', []));
    deleteAbandonedSaves();
    const finished = Array.from({ length: 110 }, (_, age) => `done-${age}`);
    expect(idsOf(allSaves())).toEqual(['just-dealt', 'under-way', ...finished]);
  });

  test('make way in a full store, the oldest replay first and never a match under way', async () => {
    const [items, limits] = [{}, {}];
    const { writeSave, allSaves, said } = await visit(items, limits);
    writeSave(saveOf('begun', OPENING, { savedAt: 1 }));
    for (const savedAt of [2, 3, 4]) writeSave(saveOf(`done-${savedAt}`, OPENING, { over: true, savedAt }));
    limits.quota = Object.values(items).join('').length + 10;
    writeSave(saveOf('new', OPENING, { savedAt: 5 }));
    expect(said()).toEqual([expect.stringContaining('the oldest replays are making way')]);
    expect(idsOf((await visit(items)).allSaves())).toEqual(['new', 'done-4', 'done-3', 'begun']);
    writeSave(saveOf('huge', Array(500).fill('draw')));
    expect(idsOf(allSaves())).toEqual(['huge', 'new', 'done-4', 'done-3', 'begun']);
  });

  test('that found no room are stored once there is some', async () => {
    const [items, limits] = [{}, { quota: 10 }];
    const { writeSave, changeSettings } = await visit(items, limits);
    const save = writeSave(saveOf('a'));
    limits.quota = Infinity;
    changeSettings({ muted: true });
    expect((await visit(items)).allSaves()).toEqual([save]);
  });

  test('that are retries stay off the menu, and in the list of matches', async () => {
    const { writeSave, savesToContinue, unfinishedSaves } = await visit();
    writeSave(saveOf('retry', OPENING, { origin: 'retry', inherited: 2 }));
    expect([savesToContinue(), idsOf(unfinishedSaves())]).toEqual([[], ['retry']]);
  });

  test.each([[{ denied: true }], [{ quota: 10 }]])(
    'live in memory with storage %j, which is said once',
    async (limit) => {
      const { writeSave, readSave, unfinishedSaves, said } = await visit({}, limit);
      writeSave(saveOf('a', ['draw']));
      const save = writeSave(saveOf('a'));
      expect([readSave('a'), unfinishedSaves()]).toEqual([save, [save]]);
      expect(said()).toEqual([expect.stringContaining('not letting the game save')]);
    },
  );
});

const KINDS = [
  ['match:a', (page) => page.readSave('a'), (page) => page.writeSave(saveOf('a'))],
  ['settings', (page) => page.loadSettings({}), (page) => page.changeSettings({ muted: true })],
  ['table:zoo', (page) => page.lastTable('zoo'), (page) => page.rememberTable('zoo', saveOf('a').record.seats)],
];

describe.each(KINDS)('what is stored as %s', (name, read, write) => {
  const key = `abra-zoo:${name}`;

  test.each([
    ['{"format":1,"ga', 'damaged'],
    ['', 'damaged'],
    ['null', 'damaged'],
    ['{"format":1,"seats":7,"speed":"warp"}', 'damaged'],
    ['{"format":2,"future":true}', 'newer'],
  ])('is set aside once and named if it is %j', async (text, cause) => {
    const items = { [key]: text };
    const first = await visit(items);
    expect(read(first) ?? null).toBeNull();
    expect(first.said()).toEqual([expect.stringMatching(new RegExp(`${key}.*${cause}`))]);
    const second = await visit(items);
    read(second);
    write(second);
    expect(second.said()).toEqual([]);
    expect(Object.values(items).filter((stored) => stored === text)).toHaveLength(1);
  });

  test('is not written over when there is no room to set it aside', async () => {
    const newer = JSON.stringify({ format: 2, future: 'x'.repeat(500) });
    const items = { [key]: newer };
    const page = await visit(items, { quota: 600 });
    read(page);
    write(page);
    expect(Object.values(items)).toContain(newer);
  });
});

test('thirty saves of a newer format get one notice, which counts them', async () => {
  const items = Object.fromEntries(Array.from({ length: 30 }, (_, id) => [`abra-zoo:match:${id}`, '{"format":2}']));
  const { allSaves, said } = await visit(items);
  expect([allSaves(), said()]).toEqual([[], [expect.stringMatching(/^30 saves are from a newer release/)]]);
});

describe('settings', () => {
  test('are remembered, but not the address’s options', async () => {
    const items = {};
    const first = await visit(items);
    first.loadSettings({ speed: 'instant', language: 'zh-TW' });
    first.changeSettings({ muted: true });
    expect(first.settings.get()).toMatchObject({ speed: 'instant', language: 'zh-TW', muted: true });
    const second = await visit(items);
    second.loadSettings({});
    expect(second.settings.get()).toMatchObject({ speed: 'normal', language: null, muted: true });
  });

  test('changed in two tabs keep both changes', async () => {
    const items = {};
    const [one, other] = [await visit(items), await visit(items)];
    one.changeSettings({ speed: 'fast' });
    other.changeSettings({ musicVolume: 0 });
    expect(one.storedSettings()).toMatchObject({ speed: 'fast', musicVolume: 0 });
  });

  test('from an earlier release get defaults for what they lack', async () => {
    const { storedSettings, said } = await visit({ 'abra-zoo:settings': '{"format":1,"speed":"slow"}' });
    expect([storedSettings(), said()]).toEqual([expect.objectContaining({ speed: 'slow', shortcuts: true }), []]);
  });
});
