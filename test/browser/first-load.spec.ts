import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUDGET_FILE } from '../../scripts/build/budget.ts';
import { actionButton, moveButton, open, passPauses } from './helpers/page.ts';
import { expect } from './helpers/test.ts';
import { SITE, test } from './hosting/helpers.ts';

for (const [language, game] of [
  ['en', 'abra'],
  ['en', 'zoo'],
  ['zh-TW', 'zoo'],
  ['ja', 'abra'],
  ['ru', 'zoo'],
]) {
  test(`up to ${game}'s first move in ${language}, the page asks only for what the budget counts`, async ({
    page,
    webHost,
  }) => {
    cpSync(SITE, join(webHost.folder, 'deep/path'), { recursive: true });
    const hosts = new Set();
    page.context().on('request', (request) => hosts.add(new URL(request.url()).host));
    await page.goto(`${webHost.url}deep/path/?speed=instant&mute=1&lang=${language}`);
    await expect(page.locator('.poster.ready')).toHaveCount(2);
    await expect.poll(() => webHost.served.some(({ path }) => path.includes('phaser-'))).toBe(true);
    await actionButton(page, `play-${game}`).click();
    await expect(page.locator('main')).not.toHaveAttribute('data-status', 'menu');
    expect(await passPauses(page)).toBe('input');

    const counted = JSON.parse(readFileSync(join(SITE, BUDGET_FILE), 'utf8'))[language][game];
    const asked = webHost.served.map(({ path }) => path.replace('deep/path/', ''));
    expect(
      asked.filter((path) => !counted.includes(path)),
      'files to add in scripts/build/budget.ts',
    ).toEqual([]);
    expect([...hosts].filter(Boolean)).toEqual([new URL(webHost.url).host]);
  });
}

test('a waiting table stops drawing, and wakes within the click', async ({ page }) => {
  await page.addInitScript(() => {
    const { clearRect } = CanvasRenderingContext2D.prototype;
    window.frameCount = 0;
    CanvasRenderingContext2D.prototype.clearRect = function (...area) {
      window.frameCount++;
      clearRect.apply(this, area);
    };
  });
  await open(page, { game: 'abra', seats: 'human,easy', seed: 1, renderer: 'canvas' });
  const framesDrawnInThirty = () =>
    page.evaluate(async () => {
      window.frameCount = 0;
      for (let frame = 0; frame < 30; frame++) await new Promise(requestAnimationFrame);
      return window.frameCount;
    });
  await expect.poll(framesDrawnInThirty).toBe(0);
  const framesAfterClick = await moveButton(page, 'draw green').evaluate(async (button) => {
    button.click();
    await new Promise(requestAnimationFrame);
    return window.frameCount;
  });
  expect(framesAfterClick).toBeGreaterThan(0);
});
