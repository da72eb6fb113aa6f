import { until } from '../../../src/core/store.ts';
import { holdFrames, watchFrames } from '../helpers/canvas.ts';
import { expect } from '../helpers/test.ts';
import { test } from './devices.ts';

test('a watcher sees who has guessed, and who read it right only once the verdict is up', async ({
  page,
  ownServer,
  friendAt,
}) => {
  const host = await friendAt(ownServer.url);
  const friends = [host];
  for (const _ of [1, 2, 3]) friends.push(await friendAt(ownServer.url, host.code));
  await host.start();
  const reach = (moves) =>
    Promise.all(friends.map((friend) => expect.poll(() => friend.match.get()?.moveCount).toBe(moves)));
  await reach(0);
  const turn = (offset) =>
    friends.find((friend) => friend.match.get().mine[0] === (host.match.get().view.toAct + offset) % 4);
  await turn(0).play('draw', 'claim 1 lion');
  await reach(2);
  await turn(0).play('draw', 'claim 40 lion');
  await reach(4);
  await watchFrames(page);
  await page.goto(`${ownServer.url}?speed=fast&mute=1#table=${host.code}`);

  await turn(1).guess(1, 4, false);
  await turn(2).guess(1, 4, true);
  await expect(page.locator('[data-guess]')).toHaveText([/Guessed/, /Guessed/]);

  await holdFrames(page);
  await turn(0).play('call');
  await expect(page.locator('.at-stake')).toBeVisible();
  await until(host.table, (table) => table?.guesses?.verdict, new AbortController().signal);
  await expect(page.locator('[data-guess]')).toHaveCount(0);

  await holdFrames(page, false);
  await expect(page.locator('.readers [data-guess="right"]')).toHaveCount(1);
  await expect(page.locator('.seat-sign[data-guess]')).toHaveText([/Read it right/, /Misread it/]);
});
