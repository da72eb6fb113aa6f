import { waitUntilStill, watchFrames } from './helpers/canvas.ts';
import { open, settle } from './helpers/page.ts';
import { expect, test } from './helpers/test.ts';

test.use({ viewport: { width: 640, height: 360 }, reducedMotion: 'reduce' });

/** The strongest of red, green and blue in the cloth at the table's left edge. */
async function hueOfCloth(page) {
  await waitUntilStill(page);
  const pixel = await page.locator('#stage canvas').evaluate((canvas) => [
    ...canvas
      .getContext('2d')
      .getImageData(2, canvas.height * 0.6, 1, 1)
      .data.slice(0, 3),
  ]);
  return ['red', 'green', 'blue'][pixel.indexOf(Math.max(...pixel))];
}

async function reloadAtTable(page, journeyTable) {
  await page.evaluate((number) => {
    const key = Object.keys(localStorage).find((name) => name.startsWith('abra-zoo:match:'));
    localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage.getItem(key)), journeyTable: number }));
  }, journeyTable);
  await page.reload();
  return settle(page);
}

test("a journey's match is played at its table's place, or at the school if that does not arrive", async ({ page }) => {
  await watchFrames(page);
  await open(page, { game: 'abra', seats: 'human,easy', seed: 3, renderer: 'canvas' });
  expect(await hueOfCloth(page)).toBe('blue');
  await reloadAtTable(page, 3);
  expect(await hueOfCloth(page)).toBe('green');

  await page.route('**/rabbit-hutch-*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'throw 0' }),
  );
  expect(await reloadAtTable(page, 2)).toBe('input');
  expect(await hueOfCloth(page)).toBe('blue');
});
