import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { startServerProcess } from '../../../scripts/harness/server-process.ts';
import { GAMES } from '../../../src/games/registry.ts';
import { stageTable } from '../../../src/online/client.ts';
import { LESSON_STEPS } from '../../../src/protocol/lesson.ts';
import { chooseLanguage } from '../helpers/language.ts';
import { actionButton, waitForStatus } from '../helpers/page.ts';
import { expect } from '../helpers/test.ts';
import { codeOn, QUICK } from './devices.ts';
import { findLikeNames, findUnreadable, finishMatch, LIKE_NAMES, playOn, TV, test } from './room.ts';

const NAMES = ['Maya', ...LIKE_NAMES, '歐陽大大大大大大大大大大大', 'Bartholomew-John'];

const HOUSE_RULES = {
  abra: { goal: 12, sky: 'night', openTops: true, luckyCats: true, startPotion: true },
  zoo: { limit: 12, specials: false, openFirst: true, wildMice: true, openDraws: true },
};

const expectReadable = (page) =>
  expect
    .poll(() => page.evaluate(`[...(${findUnreadable})(), ...(${findLikeNames})()]`), { timeout: 5000 })
    .toEqual([]);

/** For what is not on show long enough to poll. What it gives back lists what was unreadable just as that appeared. */
async function watchFor(page, selector) {
  const watch = await page.evaluateHandle(`({ found: new Promise((resolve) => new MutationObserver((_, observer) => {
    if (!document.querySelector('${selector}')) return;
    observer.disconnect();
    for (const animation of document.getAnimations()) animation.cancel();
    resolve((${findUnreadable})());
  }).observe(document.body, { subtree: true, childList: true, attributes: true })) })`);
  return () => watch.evaluate(({ found }) => found);
}

test('a big screen runs a room from one press, through a reload and a restart, and stores nothing', async ({
  device,
  handsAt,
}, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  const server = await startServerProcess({ database: join(outputDir, 'tables.db') });
  try {
    const tv = await device(server.url + QUICK);
    await actionButton(tv, 'friends-zoo').click();
    await actionButton(tv, 'big-screen').click();
    await expect(tv.locator('main[data-layout="stage"]')).toContainText('The first to sit down is the host.');
    const code = await codeOn(tv);
    expect(new URL(tv.url()).hash).toBe(`#stage=${code}`);
    const hands = await handsAt(server.url, code, ['Maya', 'Theo']);
    const [host] = hands;
    await expect(tv.getByRole('status')).toHaveText('Maya, press Start on your phone for a cup of 3 matches.');
    await expect(tv.getByText('A cup of both games')).toBeVisible();
    expect(await tv.evaluate(() => document.fullscreenElement !== null)).toBe(true);
    await host.planCup(null);
    await host.start();
    await playOn(hands);

    // The reloaded page lacks a part, and reloads again by itself.
    await tv.route('**/overlay-*.js', (route) => route.abort());
    await tv.reload();
    await expect(tv.getByText('Part of the game did not load')).toBeAttached();
    await tv.unrouteAll();
    await expect(tv.getByRole('timer')).toBeVisible({ timeout: 60_000 });
    await playOn(hands);
    await server.kill();
    await expect(tv.getByText('The connection has dropped.')).toBeVisible();
    await server.restart();
    await expect(tv.getByRole('alert')).toHaveCount(0);
    await expect(tv.locator('[data-move]')).toHaveCount(0);
    await playOn(hands);
    expect(host.table.get()).toMatchObject({ hasStage: true, watchers: 0 });
    await finishMatch(hands);

    await waitForStatus(tv, 'over');
    await expect(tv.getByRole('heading')).toHaveText('Theo wins!');
    await expect.poll(() => host.table.get().phase).toBe('over');
    await host.rematch('zoo');
    await waitForStatus(tv, 'lobby');
    expect(await tv.evaluate(() => Object.keys(localStorage))).toEqual([]);

    // A remote has only arrows and OK.
    for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter']) await tv.keyboard.press(key);
    await waitForStatus(tv, 'menu');
  } finally {
    await server.kill();
  }
});

test('a big screen gets past an upgrade and an error without a press, and changes its language in a match', async ({
  baseURL,
  device,
  handsAt,
}) => {
  const code = await stageTable(baseURL, 'zoo');
  const hands = await handsAt(baseURL, code, ['Maya', 'Theo']);
  const tv = await device('about:blank');
  let isOld = true;
  await tv.routeWebSocket(/socket\.io/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => server.send(isOld ? text.replace(/"protocol":\d+/, '"protocol":0') : text));
  });
  await tv.goto(`${QUICK}#stage=${code}`);
  await expect(tv.getByText('This screen will try again by itself.')).toBeVisible();
  isOld = false;
  await expect(tv.locator('.stage-plates .name')).toHaveCount(2, { timeout: 30_000 });

  await hands[0].start();
  await expect(tv.getByRole('timer')).toBeVisible();
  await tv.evaluate(() => {
    const filename = document.querySelector('script[type="module"]').src;
    dispatchEvent(new ErrorEvent('error', { filename, error: new Error('Unforeseen') }));
  });
  await waitForStatus(tv, 'error');
  await expect(tv.getByRole('timer')).toBeVisible({ timeout: 40_000 });

  // The match goes on behind the list, which closes by itself.
  await tv.mouse.move(300, 200);
  await actionButton(tv, 'language').click();
  await expect(tv.getByRole('dialog')).toBeVisible();
  await playOn(hands);
  expect(hands[0].table.get().hasStage).toBe(true);
  await expect(tv.getByRole('dialog')).toHaveCount(0, { timeout: 30_000 });
  await tv.mouse.move(310, 200);
  await chooseLanguage(tv, 'de');
  await expect(tv.locator('.title')).toContainText('Runde');
});

test('a cup of both games reads from across a room', async ({ baseURL, device, handsAt }) => {
  test.slow();
  const code = await stageTable(baseURL, 'zoo');
  const tv = await device(`?speed=instant&renderer=canvas#stage=${code}`, TV);
  const hands = await handsAt(baseURL, code, NAMES);
  const [host] = hands;
  await expect(tv.locator('.stage-plates .name')).toHaveCount(NAMES.length);
  expect(await tv.locator('.qr-code').boundingBox()).toMatchObject({ width: 468, height: 468 });
  await expectReadable(tv);

  async function expectTableReadable(matchNumber) {
    await Promise.all(hands.map((hand) => hand.setRole('hand')));
    expect(await host.start()).toBeNull();
    await expect.poll(() => hands.every((hand) => hand.match.get()?.number === matchNumber)).toBe(true);
    for (let move = 0; move < 4; move++) await playOn(hands);
    await expect(tv.locator('[data-table-code]')).toBeVisible();
    await expect(tv.locator('.stage-match')).toHaveText(new RegExp(`${matchNumber}\\D+2`));
    await expectReadable(tv);
    if (host.match.get().game !== 'zoo') return;
    const unreadable = await watchFor(tv, '.stamp');
    await playOn(hands, () => ['call']);
    expect(await unreadable()).toEqual([]);
  }

  async function expectEndReadable(cup) {
    // It draws far fewer pixels on the way to the results.
    await tv.setViewportSize({ width: 640, height: 360 });
    await finishMatch(hands);
    await waitForStatus(tv, 'over');
    await tv.setViewportSize(TV.viewport);
    await expectReadable(tv);
    await expect(tv.locator(`[data-cup="${cup}"]`)).toBeVisible();
    await expectReadable(tv);
  }

  await host.planCup({ length: 2, alternates: true });
  await host.setHouseRules('zoo', { wildMice: true });
  await expectTableReadable(1);
  // The clock comes with the part that shows reactions.
  await expect(tv.getByRole('timer')).toBeVisible();
  const areShown = tv.waitForFunction(() => document.querySelectorAll('.reaction').length === 2);
  expect(await Promise.all([host.react('clap'), hands.at(-1).react('dare')])).toEqual([null, null]);
  await areShown;
  expect(await tv.evaluate(findUnreadable)).toEqual([]);
  await host.pause(true);
  await expect(tv.locator('[data-paused]')).toContainText('Maya');
  await expectReadable(tv);
  await host.pause(false);

  await expectEndReadable('standings');
  await expectTableReadable(2);
  await expectEndReadable('champion');

  await tv.goto(`${tv.url().split('#')[0]}#stage=BBBBBB`);
  await expect(tv.getByRole('alert')).toBeVisible();
  await expectReadable(tv);
  await tv.getByRole('textbox').fill(code);
  await tv.keyboard.press('Enter');
  await expect(tv.locator('[data-cup="champion"]')).toBeVisible();
});

test('both lessons read from across a room, and end with the table’s house rules', async ({
  baseURL,
  device,
  handsAt,
}) => {
  async function walkLesson(taught) {
    const code = await stageTable(baseURL, taught);
    const tv = await device(`?renderer=canvas#stage=${code}`, TV);
    const hands = await handsAt(baseURL, code, [...NAMES, 'Theo']);
    await expect(tv.locator('.stage-plates .name')).toHaveCount(hands.length);
    expect(await hands[0].setHouseRules(taught, HOUSE_RULES[taught])).toBeNull();
    expect(await hands[0].beginLesson(taught)).toBeNull();
    for (let step = 0; step < LESSON_STEPS; step++) {
      await expect(tv.locator(`[data-lesson-step="${step + 1}"]`)).toBeVisible();
      await expectReadable(tv);
      if (step === LESSON_STEPS - 1) break;
      await expect(tv.locator('.lesson-sentence')).toContainText('These are the standard rules.');
      const unreadable = await watchFor(tv, '[data-lesson-phase="outcome"]');
      for (const hand of hands) expect(await hand.answerLesson(step, 0)).toBeNull();
      expect(await unreadable()).toEqual([]);
    }
    await expect(tv.locator('.house-rules li')).toHaveCount(5);
    await expect(tv.locator('.learn')).not.toContainText(/\b(22|30)\b/);
    expect(await hands[0].setHouseRules(taught, {})).toBeNull();
    await expect(tv.locator('.house-rules')).toHaveCount(0);
    await expectReadable(tv);
  }
  await Promise.all(Object.keys(GAMES).map(walkLesson));
});
