import { waitUntilStill, watchFrames } from './helpers/canvas.ts';
import { findMisfits } from './helpers/misfits.ts';
import { actionButton, open, openRecord, passPauses, switchTo } from './helpers/page.ts';
import { finished, GAMES, recordOf } from './helpers/records.ts';
import { AWKWARD_NAMES, TOURS } from './helpers/screens.ts';
import { expect, test } from './helpers/test.ts';

test.use({ reducedMotion: 'reduce' });
test.beforeEach(({ page }) => watchFrames(page));

/** Type scales with the table, so each arrangement is tightest at its smallest. */
const SIZES = [
  { width: 360, height: 640 },
  { width: 935, height: 580 },
  { width: 640, height: 360 },
];

async function misfitsAt(page, size) {
  await page.setViewportSize(size);
  await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
  await waitUntilStill(page);
  return page.evaluate(findMisfits);
}

for (const [place, tour] of Object.entries(TOURS)) {
  for (const lang of ['en', 'zh-TW']) {
    test(`${place} fits in ${lang}, at its fullest and with awkward names`, async ({ page }) => {
      const misfits = [];
      // The walk of the languages has the upright phone.
      const sizes = SIZES.slice(lang === 'en' ? 0 : 1);
      await open(page, { lang });
      await tour(page, async (stop) => {
        // Each stop begins at the size that the last one ended on, since a new size paints all the art again.
        for (const size of sizes.reverse()) {
          const found = await misfitsAt(page, size);
          misfits.push(...found.map((misfit) => `${stop}, ${size.width}x${size.height}: ${misfit}`));
        }
      });
      expect(misfits).toEqual([]);
    });
  }
}

test('a full table keeps clear of notches, and fits a full HD screen', async ({ page }) => {
  const device = await page.context().newCDPSession(page);
  for (const [game, seats] of [
    ['abra', 'human,human,human,human,human'],
    ['zoo', 'human,easy,medium,hard,easy,easy'],
  ]) {
    await open(page, { game, seats, seed: 1 });
    for (const [size, insets] of [
      [
        { width: 390, height: 844 },
        { top: 47, right: 0, bottom: 34, left: 0 },
      ],
      [
        { width: 844, height: 390 },
        { top: 0, right: 47, bottom: 21, left: 47 },
      ],
      [
        { width: 1920, height: 1080 },
        { top: 0, right: 0, bottom: 0, left: 0 },
      ],
    ]) {
      await device.send('Emulation.setSafeAreaInsetsOverride', { insets });
      expect(await misfitsAt(page, size)).toEqual([]);
      expect(await page.locator('#safe-area').boundingBox()).toMatchObject({ x: insets.left, y: insets.top });
    }
    await page.setViewportSize(SIZES[0]);
  }
});

test('names show as typed at the table, in the log and on the results', async ({ page }) => {
  await open(page);
  for (const game of GAMES) {
    const names = AWKWARD_NAMES.slice(0, 5);
    await switchTo(page, finished(recordOf(game, Array(5).fill('human'), { names }), 1));
    await passPauses(page);
    expect(await page.locator('[data-seat] .name').allTextContents()).toEqual(names);
    await actionButton(page, 'log').click();
    for (const name of names) await expect(page.getByRole('dialog')).toContainText(name);
  }
  await switchTo(page, finished(recordOf('zoo', Array(6).fill('easy'), { names: AWKWARD_NAMES })));
  expect(new Set(await page.locator('[data-seat] .name').allTextContents())).toEqual(new Set(AWKWARD_NAMES));
});

/** Runs in the page: an element's words as they lie from left to right. */
function wordsInPlace(element) {
  const placed = [];
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    for (const { 0: word, index } of texts.currentNode.data.matchAll(/[\p{L}\d]+/gu)) {
      const range = new Range();
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      placed.push({ word, x: range.getBoundingClientRect().x });
    }
  }
  return placed.sort((first, second) => first.x - second.x).map(({ word }) => word);
}

test('right-to-left names keep their places, and a screen reader gets no marks of direction', async ({ page }) => {
  const names = ['محمود', 'محمد'];
  await openRecord(page, recordOf('zoo', ['human', 'human'], { names, moves: ['draw', 'claim 1 lion'] }));
  await passPauses(page);
  expect(await page.locator('.said .with-name').evaluate(wordsInPlace)).toEqual([names[0], 'claims']);
  expect(await page.locator('[data-seat="0"] .name').evaluate(wordsInPlace)).toEqual([names[0]]);
  const spoken = (await page.locator('.spoken').allTextContents()).join();
  expect([spoken.includes(`${names[0]}’s 1 lion`), /\p{Cf}/u.test(spoken)]).toEqual([true, false]);
  await open(page);
  expect(await page.getByText('2 moves').evaluate(wordsInPlace)).toEqual([...names, '2', 'moves']);
});

test('the canvas has a pixel for each of the screen’s, as the ratio changes', async ({ page }) => {
  await open(page, { game: 'zoo', seats: 'human,easy', seed: 1 });
  const device = await page.context().newCDPSession(page);
  const measure = (canvas) => [canvas.width, canvas.height, canvas.clientWidth, canvas.clientHeight];
  for (const [ratio, width, height] of [
    [3, 360, 640],
    [1.5, 640, 360],
    [2, 360, 640],
    [1, 640, 360],
  ]) {
    await device.send('Emulation.setDeviceMetricsOverride', { width, height, deviceScaleFactor: ratio, mobile: false });
    await expect
      .poll(() => page.locator('#stage canvas').evaluate(measure))
      .toEqual([width * ratio, height * ratio, width, height]);
  }
});
