import { expect, test, vi } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { appChart, navigationOf } from '../../src/app/chart.ts';
import { SCREEN_NAMES } from '../../src/app/screens.ts';
import { MENU } from '../../src/browser/places.ts';
import { store } from '../../src/core/store.ts';

const screen = (name, props) => ({ kind: 'screen', name, props });
const [MATCH, ONLINE, REVIEW] = [screen('match', { id: 'a' }), screen('online', { code: 'A' }), screen('replay', {})];
const PAUSE = { kind: 'panel', name: 'pause' };

function openPage() {
  const [sessions, tables] = [[], []];
  const loadSession = async () => () => {
    const session = { begin: (listeners) => Object.assign(session, listeners), end: vi.fn(), clearTable() {} };
    sessions.push(session);
    return session;
  };
  const loadOnlineTable = async (code) => () => {
    tables.push({ code, content: store('connecting'), loadMatch: loadSession, close: vi.fn() });
    return tables.at(-1);
  };
  const ports = { loadMatch: loadSession, loadPuzzle: async () => () => null, loadOnlineTable, intermission: vi.fn() };
  const app = createActor(appChart, { input: ports }).start();
  const reach = (state) => waitFor(app, (page) => page.matches(state), { timeout: 5000 });
  return { app, ports, sessions, tables, reach, ...navigationOf(app) };
}

test('every screen is a state of the chart', () => {
  expect(Object.keys(appChart.root.states.screen.states)).toEqual(expect.arrayContaining([...SCREEN_NAMES]));
});

test('a dialog and a kept value leave a match on the stage, and another screen ends it', async () => {
  const { go, keep, get, reach, sessions } = openPage();
  go([MENU, MATCH]);
  await reach({ screen: { match: { table: 'playing' } } });
  go([MENU, MATCH, PAUSE]);
  keep(1, 'selection', 'lion2');
  expect([get()[1].kept, sessions.length, sessions[0].end.mock.calls]).toEqual([{ selection: 'lion2' }, 1, []]);
  go([MENU]);
  expect(sessions[0].end).toHaveBeenCalledOnce();
});

test('a match that is left while it loads is never opened', async () => {
  const { go, reach, sessions } = openPage();
  go([MENU, MATCH]);
  go([MENU, screen('puzzle', { id: 'gone' })]);
  await reach({ screen: { puzzle: 'gone' } });
  expect(sessions).toEqual([]);
});

test('a rematch waits for the host, and an error can be left by opening the match again', async () => {
  const { app, go, reach, ports, sessions } = openPage();
  go([MENU, MATCH]);
  await reach({ screen: { match: 'table' } });
  sessions[0].onOver();
  app.send({ type: 'GO', places: [MENU, screen('match', { id: 'b' })], isRematch: true });
  await reach({ screen: { match: { table: 'playing' } } });
  expect([ports.intermission.mock.calls.length, sessions.length]).toEqual([1, 2]);
  sessions[1].onError(new Error('Broken'));
  expect(app.getSnapshot().matches({ screen: 'error' })).toBe(true);
  app.send({ type: 'REOPEN' });
  await reach({ screen: { match: 'table' } });
  expect(sessions).toHaveLength(3);
});

test('a table and its stage are two connections', async () => {
  const { go, reach, tables } = openPage();
  for (const place of [ONLINE, screen('online', { code: 'A', isStage: true })]) {
    go([MENU, place]);
    await reach({ connection: 'open' });
  }
  expect(tables.map(({ close }) => close.mock.calls.length)).toEqual([1, 0]);
});

test('an online table goes from its lobby to a match, stays open under a review, and closes when it is left', async () => {
  const { go, reach, tables, sessions } = openPage();
  go([MENU, ONLINE]);
  await reach({ screen: { online: 'connecting' }, connection: 'open' });
  const [table] = tables;
  table.content.set('lobby');
  await reach({ screen: { online: 'lobby' } });
  table.content.set('match');
  await reach({ screen: { online: 'table' } });

  go([MENU, ONLINE, REVIEW]);
  table.content.set('lobby');
  await reach({ screen: 'replay', connection: 'open' });
  expect([sessions[0].end.mock.calls.length, table.close.mock.calls.length]).toEqual([1, 0]);
  go([MENU, ONLINE]);
  await reach({ screen: { online: 'lobby' } });

  go([MENU, screen('online', { code: 'B' })]);
  await reach({ screen: { online: 'connecting' }, connection: 'open' });
  go([MENU]);
  expect(tables.map(({ code, close }) => [code, close.mock.calls.length])).toEqual([
    ['A', 1],
    ['B', 1],
  ]);
});
