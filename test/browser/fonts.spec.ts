import { pixelsOf, watchFrames } from './helpers/canvas.ts';
import { addressOf, open, settle, waitForStatus } from './helpers/page.ts';
import { expect, test } from './helpers/test.ts';

test.use({ reducedMotion: 'reduce' });

const TABLE = { game: 'zoo', seats: 'human,easy', seed: 1, renderer: 'canvas' };

/** The fonts that the browser has really set the page's text in. */
async function fontsInUse(page) {
  await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
  const devtools = await page.context().newCDPSession(page);
  await Promise.all([devtools.send('DOM.enable'), devtools.send('CSS.enable')]);
  const { root } = await devtools.send('DOM.getDocument');
  const selector = 'main *:not(svg *)';
  const { nodeIds } = await devtools.send('DOM.querySelectorAll', { nodeId: root.nodeId, selector });
  const used = await Promise.all(nodeIds.map((nodeId) => devtools.send('CSS.getPlatformFontsForNode', { nodeId })));
  return [...new Set(used.flatMap(({ fonts }) => fonts.map(({ familyName }) => familyName.split(' ')[0])))].sort();
}

for (const [lang, fonts] of Object.entries({ ja: ['Fredoka', 'Zen'], tr: ['Nunito'] })) {
  test(`a table in ${lang} is set in ${fonts.join(' and ')} alone`, async ({ page }) => {
    await open(page, { ...TABLE, lang });
    expect(await fontsInUse(page)).toEqual(fonts);
  });
}

test("the narrow space of French numbers is set in Fredoka, and is narrower than a word's", async ({ page }) => {
  await open(page, { lang: 'fr' });
  const widthOf = (text) =>
    page.locator('main').evaluate(async (main, textContent) => {
      await document.fonts.ready;
      return main.appendChild(Object.assign(document.createElement('b'), { textContent })).offsetWidth;
    }, text.repeat(10));
  const [none, narrow, usual] = [await widthOf('10'), await widthOf('1\u202f0'), await widthOf('1\u00a00')];
  expect(narrow).toBeGreaterThan(none);
  expect(narrow).toBeLessThan(usual);
  expect(await fontsInUse(page)).toEqual(['Fredoka']);
});

test("the cards take a language's own font when it comes late", async ({ page }) => {
  await watchFrames(page);
  const waiting = [];
  await page.route(/\/ja\..*woff2/, (route) => waiting.push(route));
  await page.goto(addressOf({ ...TABLE, lang: 'ja' }), { waitUntil: 'commit' });
  await waitForStatus(page, 'input');
  for (const route of waiting) await route.continue();
  await page.unrouteAll();
  await page.evaluate(() => document.fonts.ready.then(() => {}));
  const late = await pixelsOf(page);
  await page.reload();
  await settle(page);
  expect(late).toBe(await pixelsOf(page));
});
