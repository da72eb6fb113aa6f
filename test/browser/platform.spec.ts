import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { linkPreview } from '../../scripts/build/preview.ts';
import { pathsIn } from '../../scripts/folders.ts';
import { MAX_MOVES } from '../../src/core/record.ts';
import { endlessMoves } from './helpers/endless.ts';
import {
  actionButton,
  addressOf,
  open,
  openRecord,
  playMove,
  savedRecord,
  settle,
  waitForStatus,
} from './helpers/page.ts';
import { recordOf } from './helpers/records.ts';
import { expect, test } from './helpers/test.ts';
import { finishWith, lastTurn, SITE } from './hosting/helpers.ts';

test('with only what Safari 15.4 has, a match ends, and the browser is then asked to keep the saves', async ({
  page,
}) => {
  const scripts = pathsIn(SITE).filter((path) => path.endsWith('.js'));
  expect(scripts.filter((path) => /\(\?<[=!]|\bstatic ?\{/.test(readFileSync(join(SITE, path), 'utf8')))).toEqual([]);
  await page.addInitScript(() => {
    for (const name of ['toReversed', 'toSorted', 'toSpliced', 'with']) delete Array.prototype[name];
    for (const type of [Path2D, CanvasRenderingContext2D]) delete type.prototype.roundRect;
    for (const name of ['OffscreenCanvas', 'requestIdleCallback', 'CompressionStream']) delete window[name];
    for (const name of ['any', 'timeout']) delete AbortSignal[name];
    window.timesAsked = 0;
    if (navigator.storage) navigator.storage.persist = async () => ++timesAsked > 0;
  });
  await open(page);
  await expect(page.locator('.poster:not(.ready)')).toHaveCount(0);
  const { record, move } = lastTurn('zoo');
  await openRecord(page, record);
  expect(await page.evaluate('timesAsked')).toBe(0);
  await finishWith(page, move);
  expect(await page.evaluate('timesAsked')).toBe(1);
});

test('a font that comes late has the cards painted again, without `loadingdone`', async ({ page }) => {
  await page.addInitScript(() => {
    document.fonts.addEventListener = () => {};
    document.fonts.load = async () => [];
    window.textsPainted = 0;
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (...text) {
      textsPainted++;
      fillText.apply(this, text);
    };
  });
  const font = new Promise((resolve) => page.route(/fredoka.*woff2/, resolve));
  await page.goto(addressOf({ game: 'zoo', seats: 'human,easy', seed: 1 }), { waitUntil: 'commit' });
  await waitForStatus(page, 'input');
  await page.evaluate('textsPainted = 0');
  await (await font).continue();
  await expect.poll(() => page.evaluate('textsPainted')).toBeGreaterThan(5);
});

for (const [fault, makeOld] of Object.entries({
  'lacks a feature': (page) => page.addInitScript('delete window.HTMLDialogElement'),
  'cannot parse the game': (page) =>
    page.route(/assets\/index-.*\.js$/, (route) => route.fulfill({ contentType: 'text/javascript', body: '@new' })),
})) {
  test(`a browser that ${fault} is told that it is too old`, async ({ page, pageErrors }) => {
    await makeOld(page);
    await page.goto(addressOf());
    await expect(page.locator('#boot > :visible')).toHaveText([/too old.*15\.4, Chrome 104 or Firefox 115/]);
    pageErrors.length = 0;
  });
}

test('a link has a preview, whose picture has a whole address once the site has one', async ({ request }) => {
  const html = await (await request.get('./')).text();
  const [, picture] = /property="og:image" content="(.*?)"/.exec(html);
  expect(await sharp(await (await request.get(picture)).body()).metadata()).toMatchObject({ width: 1200, height: 630 });
  for (const site of [
    'https://example.test/play',
    'https://example.test/play/',
    'https://example.test/play/index.html',
  ]) {
    const { attrs } = linkPreview(site)
      .transformIndexHtml()
      .find((tag) => tag.attrs.property === 'og:image');
    expect(attrs.content).toBe(`https://example.test/play/${picture}`);
  }
  expect(() => linkPreview('example.test')).toThrow('ABRA_ZOO_SITE');
});

test('a match stops at the most moves that a record holds, and its save stays whole', async ({ page }) => {
  const moves = endlessMoves(MAX_MOVES + 1, 1);
  await openRecord(page, recordOf('abra', ['human', 'human'], { seed: 1, moves: moves.slice(0, -1) }));
  while ((await settle(page)) === 'paused') await actionButton(page, 'continue').click();
  await playMove(page, moves.at(-1));
  await expect(page.getByRole('alert')).toContainText('reached 10,000 moves');
  await actionButton(page, 'menu').click();
  await expect(page.locator('.notice')).toHaveCount(0);
  expect((await savedRecord(page)).moves).toHaveLength(MAX_MOVES);
  expect(await page.evaluate(`Object.keys(localStorage).filter((key) => key.includes('aside'))`)).toEqual([]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("the manual's iframe is upright, in view and easy to press", async ({ page, baseURL }) => {
    const [iframe] = /<iframe.*?<\/iframe>/s.exec(readFileSync('docs/publishing.md', 'utf8'));
    const game = new URL(addressOf({ game: 'zoo', seats: 'human,easy,easy', seed: 1 }), baseURL);
    const body = `<meta name="viewport" content="width=device-width"><body style="margin: 12px">${iframe.replace(/https:[^"]*/, game)}`;
    await page.route('/article', (route) => route.fulfill({ contentType: 'text/html', body }));
    await page.goto('/article');
    const { height } = await page.locator('iframe').boundingBox();
    expect(height).toBeGreaterThanOrEqual(640);
    expect(height).toBeLessThan(844);
    const frame = page.frameLocator('iframe');
    await frame.locator('[data-move="draw"]').waitFor();
    expect((await frame.locator('[data-action="pause"]').boundingBox()).height).toBeGreaterThanOrEqual(40);
    await frame.locator('[data-action="pause"]').tap();
    await expect(frame.locator('[data-action="full-screen"]')).toBeVisible();
  });
});
