import { chooseLanguage } from './helpers/language.ts';
import { findMisfits } from './helpers/misfits.ts';
import { actionButton, open, playToResults, press, switchTo, waitForStatus } from './helpers/page.ts';
import { GAMES, recordOf } from './helpers/records.ts';
import { expect, test } from './helpers/test.ts';

const controlsOn = (page) => page.locator('main :is(button, a, input, select, summary, [tabindex])');
const boxesOn = (page) => controlsOn(page).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
const castIsPainted = (page) => expect(page.locator('.poster.ready')).toHaveCount(GAMES.length);

/** Holds back the logo and the posters, and returns what lets them through. */
async function holdArt(page) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/\/(logo|poster|show-poster)-/, (route) => released.then(() => route.continue()));
  return release;
}

test('a newcomer’s menu has nine controls at most, which stay in place when the art arrives', async ({ page }) => {
  const letArtThrough = await holdArt(page);
  await page.goto('./', { waitUntil: 'commit' });
  await waitForStatus(page, 'menu');
  await page.evaluate(() => document.fonts.load('600 16px Fredoka'));
  const before = await boxesOn(page);
  expect(before.length).toBeLessThanOrEqual(9);
  letArtThrough();
  await castIsPainted(page);
  await page.getByRole('img', { name: 'Abra & Zoo' }).evaluate((logo) => logo.decode());
  expect(await boxesOn(page)).toEqual(before);
});

test('set-up shows all of six seats on a small phone', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page);
  await press(page, 'set-up-zoo', 'add-seat', 'add-seat', 'add-seat');
  await expect(page.locator('.seats li').nth(5)).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(findMisfits)).toEqual([]);
});

test('the menu has no way past a lesson that has only begun', async ({ page }) => {
  await open(page);
  await press(page, 'play-abra');
  await page.locator('[data-pointed]').click();
  await expect(page.locator('[data-pointed]')).toHaveAttribute('data-move', 'draw yellow');
  await page.goBack();
  await expect(actionButton(page, 'resume')).toBeVisible();
  await expect(actionButton(page, 'play-abra')).toHaveText(/lesson/);
  await press(page, 'play-abra');
  await expect(page.locator('[data-pointed]')).toHaveAttribute('data-move', 'draw red');
});

test('Play does not wait for the menu’s art', async ({ page }) => {
  await holdArt(page);
  await page.goto('./?speed=instant&mute=1', { waitUntil: 'commit' });
  await press(page, 'play-zoo');
  await waitForStatus(page, 'input', 'paused');
});

test('the menu’s words are asked for before the page’s script has arrived', async ({ page }) => {
  await page.route(/\/index-.*\.js/, () => {});
  const words = page.waitForRequest(/\/page\.[\w-]+\.js/);
  await page.goto('./?lang=zh-TW', { waitUntil: 'commit' });
  expect((await words).url()).toContain('page.zh-TW');
});

/** Tabs to the button that a screen reader knows by this name, and presses Enter. */
async function pressByKeys(page, name, within = page) {
  const button = within.getByRole('button', { name }).last();
  await expect(button).toBeVisible();
  for (let tabs = 0; tabs < 30 && !(await button.evaluate((one) => one === document.activeElement)); tabs++) {
    await page.keyboard.press('Tab');
  }
  await expect(button).toBeFocused();
  await page.keyboard.press('Enter');
}

test('all that the manual names is reached from the menu by keys and names, and Back returns', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open(page);
  const zoo = page.getByRole('region', { name: 'Bluff in Zoo' });
  for (const [name, arrived] of [
    [/^Journey/, actionButton(page, 'play-table')],
    [/^Free play/, actionButton(page, 'add-seat')],
    [/^Puzzles/, actionButton(page, 'next-puzzle')],
    [/^Rules/, actionButton(page, 'lesson')],
    [/^Statistics/, actionButton(page, 'export')],
    [/^Daily deal/, actionButton(page, 'pause')],
  ]) {
    await pressByKeys(page, 'More', zoo);
    await pressByKeys(page, name, page.getByRole('dialog'));
    await expect(arrived).toBeVisible();
    await page.waitForFunction(() => history.state.depth === 1 && history.state.steps.length === 2);
    await page.goBack();
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
  await pressByKeys(page, 'Mute');
  await expect(page.getByRole('button', { name: 'Mute' })).toHaveAttribute('aria-pressed', 'false');
  await pressByKeys(page, 'Settings');
  await pressByKeys(page, 'Full screen');
  await page.waitForFunction(() => document.fullscreenElement !== null);
});

test('someone who returns sees their stars, their match and today’s deal, until it is played', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page);
  await page.evaluate((games) => {
    const stars = [1, 2].map((table) => ({ table, name: 'win', at: 1 }));
    for (const game of games) {
      localStorage.setItem(`abra-zoo:journey:${game}`, JSON.stringify({ format: 1, reached: 3, stars }));
    }
  }, GAMES);
  await open(page);
  await expect(actionButton(page, 'play-abra')).toContainText('Table 3');
  await expect(actionButton(page, 'journey-abra')).toHaveAccessibleName(/2 stars/);
  await switchTo(page, recordOf('zoo', ['human', 'human'], { moves: ['draw'] }));
  await open(page);
  await expect(page.locator('.theme-zoo [data-action="resume"]')).toContainText('Continue');
  expect(await page.evaluate(findMisfits)).toEqual([]);

  await actionButton(page, 'daily-abra').click();
  await playToResults(page);
  await press(page, 'menu');
  await expect(page.getByRole('button', { name: 'Today’s deal' })).toHaveAttribute('data-action', 'daily-zoo');
});

test('with `only`, the page has that game’s name, logo and icon, in each language', async ({ page }) => {
  await open(page);
  const pictures = () =>
    page.locator('h1 img, [rel="icon"]').evaluateAll((all) => all.map((one) => one.src ?? one.href));
  const shared = await pictures();
  await open(page, { only: 'zoo' });
  await expect(page.locator('[data-action^="play-"]')).toHaveAttribute('data-action', 'play-zoo');
  await expect(page).toHaveTitle('Bluff in Zoo');
  await expect(page.getByRole('heading', { level: 1 })).toHaveAccessibleName('Bluff in Zoo');
  await expect.poll(async () => (await pictures()).filter((url) => !shared.includes(url))).toHaveLength(2);
  await chooseLanguage(page, 'zh-TW');
  await expect(page).toHaveTitle('動物園吹牛');
});

for (const [reducedMotion, moves] of [
  ['no-preference', true],
  ['reduce', false],
]) {
  test(`the cast ${moves ? 'act once and then rest' : 'keep still with reduced motion'}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await page.clock.install();
    await page.addInitScript(() => {
      const { drawImage } = CanvasRenderingContext2D.prototype;
      window.draws = 0;
      CanvasRenderingContext2D.prototype.drawImage = function (...what) {
        if (this.canvas.classList.contains('ready')) window.draws++;
        drawImage.apply(this, what);
      };
    });
    await page.setViewportSize({ width: 360, height: 640 });
    await open(page);
    await castIsPainted(page);
    const drawsIn = async (ms) => {
      const before = await page.evaluate('draws');
      await page.clock.runFor(ms);
      return (await page.evaluate('draws')) - before;
    };
    expect((await drawsIn(12_000)) > 0).toBe(moves);
    expect(await drawsIn(60_000)).toBe(0);
  });
}
