import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { isThrownIn } from '../../src/embed/errors.ts';
import { runAdBreak } from '../../src/embed/portals/ad-break.ts';
import { withKeyList } from '../../src/embed/portals/listed-store.ts';
import { createRelay } from '../../src/embed/portals/sdk.ts';

describe('an ad break', () => {
  beforeEach(() => vi.useFakeTimers());
  afterEach(() => vi.useRealTimers());

  function begin() {
    const ad = { phases: [], mayGoOn: false };
    const request = (start) => new Promise((end) => Object.assign(ad, { start, end }));
    runAdBreak(request, (phase) => ad.phases.push(phase)).then(() => Object.assign(ad, { mayGoOn: true }));
    return ad;
  }

  test('ends if the SDK never answers', async () => {
    const ad = begin();
    await vi.advanceTimersByTimeAsync(6000);
    expect(ad).toMatchObject({ phases: ['requested', 'over'], mayGoOn: true });
  });

  test('waits out a long ad, but not one that never ends', async () => {
    const ad = begin();
    ad.start();
    await vi.advanceTimersByTimeAsync(60_000);
    expect(ad).toMatchObject({ phases: ['requested', 'showing'], mayGoOn: false });
    await vi.advanceTimersByTimeAsync(60_000);
    expect(ad.mayGoOn).toBe(true);
  });

  test('holds the game again for an ad that starts late', async () => {
    const ad = begin();
    await vi.advanceTimersByTimeAsync(10_000);
    ad.start();
    ad.end();
    await vi.advanceTimersByTimeAsync(0);
    expect(ad.phases).toEqual(['requested', 'over', 'showing', 'over']);
  });

  test('ignores a start that comes after the end', async () => {
    const ad = begin();
    ad.end();
    await vi.advanceTimersByTimeAsync(0);
    ad.start();
    expect([ad.phases, vi.getTimerCount()]).toEqual([['requested', 'over'], 0]);
  });
});

test('an SDK hears how things stand once it starts, and nothing during an ad', () => {
  const [relay, calls] = [createRelay(), []];
  const sdk = Object.fromEntries(['loaded', 'start', 'stop'].map((name) => [name, () => calls.push(name)]));
  for (const change of [{ isReady: true }, { isPlaying: true }, { isPlaying: false }, { isPlaying: true }])
    relay(change);
  for (const change of [{ sdk }, { isPlaying: true }, { isInAd: true }, { isPlaying: false }]) relay(change);
  expect(calls).toEqual(['loaded', 'start']);
  relay({ isInAd: false });
  expect(calls).toEqual(['loaded', 'start', 'stop']);
});

test('an event that would come too soon after another of its kind waits, and is dropped if it is then untrue', () => {
  vi.useFakeTimers();
  const [relay, calls] = [createRelay(1000), []];
  const sdk = Object.fromEntries(['loaded', 'start', 'stop'].map((name) => [name, () => calls.push(name)]));
  relay({ sdk, isReady: true });
  for (const isPlaying of [true, false, true, false, true]) relay({ isPlaying });
  expect(calls).toEqual(['loaded', 'start', 'stop']);
  vi.runAllTimers();
  expect(calls).toEqual(['loaded', 'start', 'stop', 'start']);
  vi.useRealTimers();
});

test('a store that cannot list its keys lists exactly those that it holds, even when it fills up', () => {
  const items = new Map();
  const unlisted = {
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      if (text === 'too much') throw new Error('Full');
      items.set(key, text);
    },
  };
  const store = withKeyList(unlisted);
  for (const key of ['abra-zoo:a', 'abra-zoo:b', 'abra-zoo:a', 'abra-zoo:c']) store.setItem(key, 'text');
  store.removeItem('abra-zoo:b');
  expect(() => store.setItem('abra-zoo:d', 'too much')).toThrow('Full');
  expect(withKeyList(unlisted).keys()).toEqual(['abra-zoo:a', 'abra-zoo:c']);
  expect([...items.keys()].every((key) => key.startsWith('abra-zoo:'))).toBe(true);
});

test.each([
  [true, 'Error: x\n    at f (https://games.test/assets/a.js:1:2)'],
  [true, 'f@https://games.test/assets/a.js:1:2'],
  [true, 'Error: x\n    at JSON.parse (<anonymous>)\n    at https://games.test/assets/a.js:1:2'],
  [false, 'Error: x\n    at https://ads.test/sdk.js:1:2\n    at https://games.test/assets/a.js:1:2'],
  [false, 'Error: x\n    at chrome-extension://abc/content.js:1:2'],
  [false, ''],
])('an error is ours (%s) by its innermost frame: %j', (isOurs, stack) => {
  expect(isThrownIn('https://games.test/assets/', Object.assign(new Error('x '), { stack }))).toBe(isOurs);
});
