import { afterEach, expect, test, vi } from 'vitest';
import { recoverStage } from '../../src/app/online/recover-stage.ts';
import { store } from '../../src/core/store.ts';

afterEach(() => vi.unstubAllGlobals().useRealTimers());

const UPGRADED = { state: 'failed', cause: 'wrong-version' };

/** A tab whose every load ends in `befall`. `reloads` has their times in seconds. */
function tab(befall, state = {}) {
  vi.useFakeTimers({ now: 0 });
  const place = { kind: 'screen', name: 'online', props: { isStage: true }, kept: {} };
  const navigation = { get: () => [place], keep: (_, key, value) => Object.assign(place.kept, { [key]: value }) };
  const page = { isSiteUp: true, reloads: [] };
  function load() {
    const [closed, status] = [new AbortController(), store({ state: 'online' })];
    vi.stubGlobal('window', new EventTarget());
    Object.assign(page, {
      closed,
      status,
      recover: recoverStage({ client: { status }, navigation, signal: closed.signal }),
    });
    befall(page);
  }
  function reload() {
    page.reloads.push(Date.now() / 1000);
    page.closed.abort();
    load();
  }
  vi.stubGlobal('history', { state }).stubGlobal('location', { pathname: '/', reload });
  vi.stubGlobal('fetch', async () => ({ ok: page.isSiteUp }));
  load();
  return page;
}

const pass = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000);

test.each([
  ['another version', ({ status }) => status.set(UPGRADED)],
  ['a missing part', () => window.dispatchEvent(new Event('vite:preloadError'))],
])('a stage that keeps meeting %s reloads ever more seldom', async (_, befall) => {
  const { reloads } = tab(befall);
  await pass(1000);
  expect(reloads).toEqual([5, 15, 35, 75, 155, 315, 615, 915]);
});

test('it is as slow from the start where the history keeps nothing', async () => {
  const { reloads } = tab(({ status }) => status.set(UPGRADED), null);
  await pass(700);
  expect(reloads).toEqual([300, 600]);
});

test('it waits for the site to be up, and is quick again after a quiet while', async () => {
  const page = tab(() => {});
  page.isSiteUp = false;
  page.status.set(UPGRADED);
  await pass(62);
  page.isSiteUp = true;
  await pass(938);
  page.status.set(UPGRADED);
  await pass(100);
  expect(page.reloads).toEqual([65, 1005]);
});

test('an error is first met without a reload', async () => {
  const page = tab(() => {});
  const reopen = vi.fn(() => page.recover(reopen));
  page.recover(reopen);
  await pass(100);
  expect([reopen.mock.calls.length, page.reloads]).toEqual([1, [15]]);
});

test.each([
  ['its code is wrong', ({ status }) => status.set({ state: 'failed', cause: 'no-table' })],
  ['someone has pressed', ({ recover }) => recover()()],
  ['it has been left', ({ recover, closed }) => recover() && closed.abort()],
])('it does not reload once %s', async (_, befall) => {
  const { reloads } = tab(befall);
  await pass(1000);
  expect(reloads).toEqual([]);
});
