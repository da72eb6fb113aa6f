import sharp from 'sharp';
import { holdFrames, pixelsOf, waitUntilStill, watchFrames } from './helpers/canvas.ts';
import { chooseLanguage } from './helpers/language.ts';
import {
  actionButton,
  addressOf,
  downloadBy,
  fragmentOf,
  moveButton,
  open,
  passPauses,
  playMove,
  press,
  savedRecord,
  settle,
  waitForStatus,
} from './helpers/page.ts';
import { finished, recordOf } from './helpers/records.ts';
import { expect, test } from './helpers/test.ts';

test.use({ reducedMotion: 'reduce' });
test.beforeEach(({ page }) => watchFrames(page));

const TABLE = { game: 'abra', seats: 'human,easy', seed: 1 };

async function expectPlayable(page) {
  await playMove(page, 'draw green');
  expect(await settle(page)).toBe('input');
  expect((await savedRecord(page)).moves).toHaveLength(2);
}

/** What the screen shows of the canvas alone, with either renderer. */
async function photograph(page) {
  await waitUntilStill(page);
  return page.screenshot({ style: '#page { display: none }' });
}

async function expectPainted(page) {
  const { entropy } = await sharp(await photograph(page)).stats();
  expect(entropy, 'the variety of the canvas’s pixels').toBeGreaterThan(4);
}

/** Runs in the page. */
function stripBrowser() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind.includes('webgl') ? null : getContext.call(this, kind, ...rest);
  };
  for (const name of ['AudioContext', 'webkitAudioContext', 'Audio', 'Worker']) delete window[name];
}

test('with no WebGL, no audio, no worker and no fonts, the game is drawn and plays', async ({ page }) => {
  await page.addInitScript(stripBrowser);
  await page.route('**/*.woff2', (route) => route.abort());
  await open(page, { ...TABLE, mute: null, renderer: 'webgl', lang: 'zh-TW' });
  await expectPlayable(page);
  await expectPainted(page);
});

/** Loses the canvas's context. If `comesBack`, it is restored before the game can give up on it. */
const loseContext = (page, comesBack) =>
  page.locator('#stage canvas').evaluate(async (canvas, isRestored) => {
    const loser = (canvas.getContext('webgl') ?? canvas.getContext('webgl2')).getExtension('WEBGL_lose_context');
    const signal = (call, type) =>
      new Promise((resolve) => {
        canvas.addEventListener(type, () => setTimeout(resolve));
        loser[call]();
      });
    await signal('loseContext', 'webglcontextlost');
    if (isRestored) await signal('restoreContext', 'webglcontextrestored');
  }, comesBack);

test('a WebGL context that is lost for good stops no move, and a plain canvas takes over', async ({ page }) => {
  await open(page, { ...TABLE, renderer: 'webgl', speed: 'fast' });
  await playMove(page, 'draw green');
  await loseContext(page, false);
  await page.waitForFunction(() => document.querySelector('#stage canvas')?.getContext('2d'));
  expect(await settle(page)).toBe('input');
  await expectPainted(page);
  await playMove(page, 'draw green');
  await settle(page);
  expect((await savedRecord(page)).moves).toHaveLength(4);
});

test('the art is back when a lost WebGL context is restored', async ({ page }) => {
  await open(page, { ...TABLE, renderer: 'webgl', speed: 'fast' });
  await loseContext(page, true);
  await expectPlayable(page);
  const restored = await photograph(page);
  await page.reload();
  await settle(page);
  await expectPainted(page);
  expect(restored.equals(await photograph(page)), 'the table is as a reload draws it').toBe(true);
});

test.describe('with full motion', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('a still table stops drawing, and a resize wakes it', async ({ page }) => {
    await open(page, TABLE);
    await waitUntilStill(page);
    await page.setViewportSize({ width: 360, height: 640 });
    await expect(page.locator('.table.tall')).toBeVisible();
    await expectPainted(page);
  });
});

test('a click beside a dialog closes it, and does not reach the pile beneath', async ({ page }) => {
  // In a smaller window the dialog covers all the piles.
  await page.setViewportSize({ width: 1280, height: 720 });
  await open(page, TABLE);
  const { x, y } = await moveButton(page, 'draw green').boundingBox();
  await actionButton(page, 'pause').click();
  await page.keyboard.press('1');
  await page.mouse.dblclick(x + 5, y + 20);
  await waitForStatus(page, 'input');
  expect((await savedRecord(page)).moves).toEqual([]);
});

for (const [part, files] of [
  ['the game’s code', /ui-[^/]*\.js$/],
  ['a picture', /rabbit[^/]*\.svg$/],
  ['the table', /assets\/session-[^/]*\.js$/],
  ['the worker', /assets\/worker-[^/]*\.js$/],
  ['a bot', /easy-[^/]*\.js$/],
]) {
  test(`when ${part} fails to load, the game plays or offers a retry that works`, async ({ page, context }) => {
    const refused = [];
    await context.route(files, (route) => refused.push(route.abort()));
    if ((await open(page, TABLE)) === 'input') await playMove(page, 'draw green');
    const status = await settle(page);
    expect(refused).not.toHaveLength(0);
    await context.unroute(files);
    if (status === 'error') {
      await expect(page.getByRole('alert')).toContainText('did not load');
      await Promise.all([page.waitForEvent('load'), actionButton(page, 'retry').click()]);
    }
    expect(await settle(page)).toBe('input');
  });
}

test('rules that fail to load offer a retry', async ({ page }) => {
  await open(page);
  await page.route('**/*.js', (route) => route.abort());
  await press(page, 'rules-zoo');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('did not load');
  await page.unroute('**/*.js');
  await Promise.all([page.waitForEvent('load'), actionButton(page, 'retry').click()]);
  await expect(page.getByRole('heading', { name: 'Our rulings' })).toBeVisible();
});

test('a font that comes late holds nothing up, and the cards take it when it comes', async ({ page }) => {
  const waiting = [];
  await page.route('**/*.woff2', (route) => waiting.push(route));
  await page.goto(addressOf({ ...TABLE, renderer: 'canvas' }), { waitUntil: 'commit' });
  await waitForStatus(page, 'input');
  for (const route of waiting) await route.continue();
  await page.unroute('**/*.woff2');
  await page.evaluate(() => document.fonts.ready.then(() => {}));
  const late = await pixelsOf(page);
  await page.reload();
  await settle(page);
  expect(late).toBe(await pixelsOf(page));
});

test('after a switch to Chinese the cards are as a reload draws them', async ({ page }) => {
  await open(page, { game: 'zoo', seats: 'human,easy', seed: 1, renderer: 'canvas' });
  await actionButton(page, 'pause').click();
  await actionButton(page, 'settings').click();
  await chooseLanguage(page, 'zh-TW');
  await passPauses(page);
  await page.evaluate(() => document.fonts.ready.then(() => {}));
  const switched = await pixelsOf(page);
  await page.reload();
  await settle(page);
  expect(switched).toBe(await pixelsOf(page));
});

/** Runs in the page: the next call of a method throws. */
function breakOnce([owner, method]) {
  const { prototype } = window[owner];
  const original = prototype[method];
  prototype[method] = () => {
    prototype[method] = original;
    throw new Error('A staged fault.');
  };
}

for (const [place, method] of [
  ['painting a card', ['CanvasRenderingContext2D', 'fill']],
  ['drawing a frame', ['CanvasRenderingContext2D', 'setTransform']],
  ['rendering the page', ['Document', 'createElementNS']],
]) {
  test(`an unforeseen error in ${place} offers the record and a way on`, async ({ page, pageErrors }) => {
    await open(page, { ...TABLE, renderer: 'canvas', speed: 'fast' });
    await holdFrames(page);
    if (place === 'painting a card') await page.evaluate(breakOnce, method);
    await playMove(page, 'draw green');
    if (place !== 'painting a card') await page.evaluate(breakOnce, method);
    await holdFrames(page, false);
    await expect(page.locator('main')).toHaveAttribute('data-status', 'error');

    await downloadBy(page, 'download-record');
    await actionButton(page, 'retry').click();
    await waitForStatus(page, 'input');
    await playMove(page, 'draw green');
    await waitForStatus(page, 'input');
    expect((await savedRecord(page)).moves).toHaveLength(4);
    await expectPainted(page);
    pageErrors.splice(0, Infinity, ...pageErrors.filter((error) => !error.includes('A staged fault.')));
  });
}

test('an unforeseen error in a replay offers that replay’s record, and a way back to it', async ({
  page,
  pageErrors,
}) => {
  await open(
    page,
    { renderer: 'canvas' },
    fragmentOf(finished(recordOf('zoo', ['human', 'easy'], { seed: 6 })), 'replay'),
  );
  await page.evaluate(breakOnce, ['CanvasRenderingContext2D', 'setTransform']);
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('main')).toHaveAttribute('data-status', 'error');
  const download = await downloadBy(page, 'download-record');
  expect(download.suggestedFilename()).toBe('zoo-6.json');
  await actionButton(page, 'retry').click();
  await waitForStatus(page, 'replay');
  pageErrors.splice(0, Infinity, ...pageErrors.filter((error) => !error.includes('A staged fault.')));
});
