// Records the README's animation and screenshot from real play on the built site. Run it on an idle machine.
import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { itemAt, range } from '../src/core/lists.ts';
import { inBrowser } from './browser.ts';
import { serveFolder } from './static-server.ts';

const VIEWPORT = { width: 1120, height: 680 };
const [FILM_WIDTH, FRAME_MS] = [560, 125];
const GLANCE_MS = 500;

interface Frame {
  readonly at: number;
  readonly jpeg: Buffer;
}

async function press(page: Page, selector: string): Promise<void> {
  await page.waitForSelector('main:is([data-status="input"], [data-status="paused"])');
  await page.waitForTimeout(GLANCE_MS);
  await page.click(selector);
  await page.mouse.move(0, 0);
}

/** Follows the lesson's pointer, whose fixed deal makes every recording show the same play. */
async function follow(page: Page, presses: number): Promise<void> {
  for (const _ of range(presses)) await press(page, '[data-pointed], [data-action="continue"]');
}

/** What the page shows while `play` runs, at a steady frame rate. */
async function film(page: Page, play: () => Promise<void>): Promise<Buffer[]> {
  const devtools = await page.context().newCDPSession(page);
  const frames: Frame[] = [];
  devtools.on('Page.screencastFrame', ({ data, sessionId }) => {
    frames.push({ at: Date.now(), jpeg: Buffer.from(data, 'base64') });
    devtools.send('Page.screencastFrameAck', { sessionId }).catch(() => {});
  });
  await devtools.send('Page.startScreencast', { format: 'jpeg', quality: 92, maxWidth: FILM_WIDTH });
  await play();
  await devtools.detach();
  const first = itemAt(frames, 0);
  return range(Math.floor((Date.now() - first.at) / FRAME_MS)).map(
    (index) => (frames.findLast(({ at }) => at <= first.at + index * FRAME_MS) ?? first).jpeg,
  );
}

const site = await serveFolder(process.env.SITE_DIR ?? 'dist');
const frames = await inBrowser(async (browser) => {
  const open = async (query: string) => {
    const page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: 'block' });
    await page.goto(`${site.url}?mute=1&lang=en&${query}`);
    return page;
  };

  const still = await open('game=zoo&seats=human,easy,medium,hard,master&seed=12&speed=instant');
  for (const move of ['play', 'claim']) await press(still, `[data-move^="${move}"] >> nth=2`);
  await still.waitForTimeout(2500);
  await sharp(await still.screenshot())
    .webp({ quality: 85 })
    .toFile('docs/zoo.webp');
  await still.close();

  const abra = await open('game=abra');
  await follow(abra, 4);
  await abra.waitForSelector('[data-pointed]');
  const exam = await film(abra, async () => {
    await follow(abra, 3);
    await abra.waitForTimeout(3200);
  });
  await abra.close();

  const zoo = await open('game=zoo');
  await follow(zoo, 4);
  await zoo.waitForSelector('[data-pointed]');
  const call = await film(zoo, async () => {
    await follow(zoo, 1);
    await zoo.waitForSelector('[data-action="continue"]');
    await zoo.waitForTimeout(900);
  });
  return [...exam, ...call];
});
site.close();

// As high a quality as keeps both pictures under 1 MB. Any lower, and the dusk breaks into blocks.
await sharp(frames, { join: { animated: true } })
  .webp({ quality: 70, effort: 4, loop: 0, delay: frames.map(() => FRAME_MS) })
  .toFile('docs/play.webp');
console.log(`Wrote docs/zoo.webp, and docs/play.webp with ${frames.length} frames.`);
