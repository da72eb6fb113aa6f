import { afterEach, expect, test, vi } from 'vitest';
import { keepStagePace, reportShown } from '../../src/app/online/stage.ts';
import { store } from '../../src/core/store.ts';
import { roomHeadline } from '../../src/screens/stage/headline.ts';
import { SettingsStore } from '../../src/storage/settings.ts';

afterEach(() => vi.unstubAllGlobals());

function stage() {
  const page = Object.assign(new EventTarget(), { hidden: false });
  vi.stubGlobal('document', page);
  const [match, reports, cues] = [{ number: 1, moveCount: 0 }, [], []];
  const client = {
    match: store(match),
    table: store({ awaitedCue: null }),
    reportCue: (cue) => cues.push(cue),
    status: store({ state: 'online' }),
    reportShown: (_, moveCount) => reports.push(moveCount),
  };
  const onPage = store(match);
  const reporter = reportShown({ client, signal: new AbortController().signal }, onPage.get);
  for (const source of [client.status, client.table, onPage]) source.watch(reporter.check);
  const chart = store({ activity: 'busy', moveCount: 0 });
  reporter.follow(match, chart);
  function reach(activity, moveCount) {
    match.moveCount = moveCount;
    chart.set({ activity, moveCount });
  }
  return { page, client, onPage, reports, cues, reporter, reach };
}

test('a stage reports a cue once it is both awaited and on the screen, or at once while it is hidden', () => {
  const { page, client, cues, reporter } = stage();
  reporter.showCue('lesson 0');
  client.table.set({ awaitedCue: 'lesson 1' });
  expect(cues).toEqual([]);
  reporter.showCue('lesson 1');
  client.table.set({ awaitedCue: 'lesson 1' });
  page.hidden = true;
  client.table.set({ awaitedCue: 'lesson 2' });
  expect(cues).toEqual(['lesson 1', 'lesson 2']);
});

test('a stage reports a move once, and only after its result has had its time', () => {
  const { reports, reach } = stage();
  reach('thinking', 0);
  for (const activity of ['showing', 'busy', 'waiting']) reach(activity, 1);
  expect(reports).toEqual([0]);
  reach('thinking', 1);
  reach('thinking', 1);
  reach('over', 2);
  expect(reports).toEqual([0, 1, 2]);
});

test('a stage reports again after a reconnection', () => {
  const { client, reports, reach } = stage();
  reach('thinking', 1);
  client.status.set({ state: 'offline' });
  client.status.set({ state: 'online' });
  expect(reports).toEqual([1, 1]);
});

test('nobody waits for a stage that is hidden, or is showing no match', () => {
  const { page, onPage, reports, reach } = stage();
  reach('showing', 1);
  page.hidden = true;
  page.dispatchEvent(new Event('visibilitychange'));
  page.hidden = false;
  reach('showing', 2);
  expect(reports).toEqual([1]);
  onPage.set(null);
  expect(reports).toEqual([1, 2]);
});

test.each([
  ['', 'normal'],
  ['?speed=fast', 'fast'],
])('a stage at “%s” plays at %s speed, until it is left', (search, speed) => {
  vi.stubGlobal('location', new URL(`https://example.com/${search}#stage=BV26KX`));
  const settings = new SettingsStore({ read: () => JSON.stringify({ format: 1, speed: 'slow' }) });
  settings.load();
  const left = new AbortController();
  keepStagePace({ storage: { settings }, signal: left.signal });
  expect(settings.get().speed).toBe(speed);
  left.abort();
  expect(settings.get().speed).toBe('slow');
});

test.each([
  [[9, 5, 4, 3, 2, 1], 'Mei wins!'],
  [[9, 9, 4, 3, 2, 1], 'Mei and Sam share the win!'],
  [[9, 9, 9, 3, 2, 1], '3 friends share the win!'],
  [[9, 5, 4, 9, 9, 1], 'Mei shares the win with 2 bots!'],
  [[1, 5, 4, 9, 9, 9], 'Sam is the top human!'],
  [[5, 5, 4, 9, 2, 1], 'Mei and Sam are the top humans!'],
  [[5, 5, 5, 9, 9, 9], 'Well fought, everyone!'],
])('the room’s last word on %j is “%s”', (scores, line) => {
  const outcome = {
    scores,
    winners: [...scores.keys()].filter((seat) => scores[seat] === 9),
    profiles: ['Mei', 'Sam', 'Kit', 'Bandit', 'Bolt', 'Hoot'].map((name) => ({ name })),
    people: [0, 1, 2],
    compareScores: (first, second) => second - first,
  };
  expect(roomHeadline(outcome).line).toBe(line);
});
