// Paints a game's places onto one PNG, to be looked at side by side.
import { writeFileSync } from 'node:fs';
import { inBrowser } from '../harness/browser.ts';
import { withBuiltPage } from '../harness/built-page.ts';

const [game, file, ...places] = process.argv.slice(2);
if (!game || !file) throw new Error('Usage: npm run places-sheet -- GAME FILE.png [PLACE...]');
const query = new URLSearchParams([['game', game], ...places.map((place) => ['place', place])]);

await inBrowser((browser) =>
  withBuiltPage('scripts/places/index.html', async (address) => {
    const page = await browser.newPage();
    // The page paints everything before it has loaded.
    await page.goto(`${address}?${query}`, { timeout: 0 });
    const [error] = await page.pageErrors();
    if (error) throw error;
    const picture = await page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    writeFileSync(file, Buffer.from(picture.slice(picture.indexOf(',')), 'base64'));
  }),
);
