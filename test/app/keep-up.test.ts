import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { keepUp, LONGEST_LAG_MS } from '../../src/app/online/keep-up.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function table({ clockStart, isHidden = false } = {}) {
  const [queue, listeners, sent] = [[], [], []];
  const connection = { watch: (listener) => listeners.push(listener) };
  keepUp({
    connection,
    queue: () => queue,
    ownClockStart: () => clockStart,
    showsNothing: () => isHidden,
    send: ({ type, upTo }) => sent.push(upTo ? `${type} to beat ${queue.indexOf(upTo)}` : type),
  });
  function arrive() {
    const beats = [{}, {}];
    queue.push(...beats);
    listeners[0]({ beats });
  }
  return { queue, sent, arrive };
}

test('a long move that was begun in time is shown whole', async () => {
  const { sent, arrive } = table();
  arrive();
  await vi.advanceTimersByTimeAsync(10 * LONGEST_LAG_MS);
  expect(sent).toEqual([]);
});

test.each([
  ['skips to the newest move once one has waited too long', 0, ['CATCH_UP to beat 4']],
  ['skips nothing if it reaches that move in time', 4, []],
])('a table %s', async (_, beatsShown, expected) => {
  const { queue, sent, arrive } = table();
  arrive();
  arrive();
  arrive();
  await vi.advanceTimersByTimeAsync(LONGEST_LAG_MS - 1);
  expect(sent).toEqual([]);
  queue.splice(0, beatsShown);
  await vi.advanceTimersByTimeAsync(1);
  expect(sent).toEqual(expected);
});

test('animation ends when its player’s clock starts', async () => {
  const { sent, arrive } = table({ clockStart: Date.now() + 1500 });
  arrive();
  await vi.advanceTimersByTimeAsync(1499);
  expect(sent).toEqual([]);
  await vi.advanceTimersByTimeAsync(1);
  expect(sent).toEqual(['CATCH_UP']);
});

test('a hidden table shows nothing', async () => {
  const { sent, arrive } = table({ isHidden: true });
  arrive();
  await vi.advanceTimersByTimeAsync(0);
  expect(sent).toEqual(['CATCH_UP']);
});
