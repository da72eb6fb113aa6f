import { stageTable, TableClient } from '../../../src/online/client.ts';
import { actionButton, open, press, waitForStatus } from '../helpers/page.ts';
import { GAMES } from '../helpers/records.ts';
import { lookAtDialog } from '../helpers/screens.ts';
import { expect } from '../helpers/test.ts';
import { sitDown } from '../online/devices.ts';
import { finishMatch, playOn, TV } from '../online/room.ts';
import { NAMES, test } from './reader.ts';
import { seededServer } from './seeded-server.ts';

const CHEAPLY = '?speed=instant&mute=1&renderer=canvas';

test.use({ viewport: { width: 360, height: 640 }, reducedMotion: 'reduce', locale: 'en', baseURL: seededServer });

// Every run suggests the same name to a guest.
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    Math.random = () => 0.5;
  }),
);

test('hosting a table reads well in every language', async ({ page, readerOf }) => {
  const look = await readerOf(page);
  await page.addInitScript((name) => {
    localStorage.setItem('abra-zoo:settings', JSON.stringify({ format: 1, people: [{ name, face: '' }] }));
  }, NAMES[1]);
  await open(page, { renderer: 'canvas' });
  await press(page, 'friends-zoo');
  await expect(actionButton(page, 'host-table')).toBeVisible();
  await look('friends');
  await press(page, 'host-table');
  await waitForStatus(page, 'lobby');
  await look('lobby of a host');
  await lookAtDialog(page, look, 'options');
});

for (const game of GAMES) {
  test(`a hand of ${game} reads well in every language`, async ({ baseURL, page, handsAt, readerOf }) => {
    const look = await readerOf(page);
    const code = await stageTable(baseURL, game);
    const stage = new TableClient(baseURL, code, undefined, 'stage');
    try {
      const [host, second] = await handsAt(baseURL, code, NAMES.slice(0, 2));
      await host.setOptions({ turnSeconds: null, hints: true });
      await page.goto(`${CHEAPLY}#table=${code}`);
      await expect(actionButton(page, 'join')).toBeVisible();
      if (game === 'zoo') await look('joining');
      await sitDown(page, NAMES[2]);
      if (game === 'zoo') await look('lobby of a guest');

      async function play(hand, ...moves) {
        await expect.poll(() => hand.match.get()?.view.toAct).toBe(hand === host ? 0 : 1);
        const { mine, moveCount } = hand.match.get();
        expect(await hand.match.get().submit(mine[0], moves, moveCount)).toBeNull();
        await expect.poll(() => stage.match.get()?.moveCount).toBe(moveCount + moves.length);
        await stage.reportShown(1, moveCount + moves.length);
      }
      await host.start();
      await play(host, ...(game === 'zoo' ? ['draw', 'claim 1 elephant'] : ['draw green']));
      await expect(game === 'zoo' ? actionButton(page, 'guess-bluff') : page.locator('.hand-layout')).toBeVisible();
      await look(`${game} hand waiting`);
      await play(second, ...(game === 'zoo' ? ['draw', 'claim 2 elephant'] : ['draw green']));
      await waitForStatus(page, 'input');
      await look(`${game} hand`);
    } finally {
      stage.close();
    }
  });
}

test.describe('the stage', () => {
  test.use(TV);

  test('its lobby and lessons read well in every language', async ({ baseURL, page, handsAt, readerOf }) => {
    const look = await readerOf(page, { isStage: true });
    for (const game of GAMES) {
      const code = await stageTable(baseURL, game);
      await page.goto(`${CHEAPLY}#stage=${code}`);
      const hands = await handsAt(baseURL, code, NAMES.slice(0, 5));
      await expect(page.locator('.stage-plates .name')).toHaveCount(hands.length);
      if (game === 'abra') await look('stage lobby');
      await hands[0].beginLesson(game);
      await expect(page.locator('[data-lesson-step="1"]')).toBeVisible();
      await look(`stage ${game} lesson`);
    }
  });

  test('its tables and its cup read well in every language', async ({ baseURL, page, handsAt, readerOf }) => {
    test.slow();
    const look = await readerOf(page, { isStage: true });
    const code = await stageTable(baseURL, 'zoo');
    await page.goto(`${CHEAPLY}#stage=${code}`);
    const hands = await handsAt(baseURL, code, NAMES.slice(0, 4));
    const [host] = hands;
    await host.setOptions({ turnSeconds: null, hints: false });
    await host.planCup({ length: 2, alternates: true });

    for (const [index, [game, cup]] of Object.entries({ zoo: 'standings', abra: 'champion' }).entries()) {
      await Promise.all(hands.map((hand) => hand.setRole('hand')));
      expect(await host.start()).toBeNull();
      await expect.poll(() => hands.every((hand) => hand.match.get()?.number === index + 1)).toBe(true);
      for (let move = 0; move < 4; move++) await playOn(hands);
      await expect(page.locator('.stage-match')).toBeVisible();
      await look(`stage ${game} table`);

      // It draws far fewer pixels on the way to the results.
      await page.setViewportSize({ width: 640, height: 360 });
      await finishMatch(hands);
      await waitForStatus(page, 'over');
      await page.setViewportSize(TV.viewport);
      await look(`stage ${game} results`);
      await expect(page.locator(`[data-cup="${cup}"]`)).toBeVisible();
      await look(`stage cup ${cup}`);
    }
  });
});
