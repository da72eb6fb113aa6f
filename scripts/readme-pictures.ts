// Makes the README's animation and screenshot from real play on the built site.
import { join } from 'node:path';
import sharp from 'sharp';
import { inBrowser } from './harness/browser.ts';
import { serveFolder } from './harness/static-server.ts';
import { film } from './portal/camera.ts';
import { shotsOf } from './portal/storyboard.ts';

const [FILM_WIDTH, FRAMES_A_SECOND] = [560, 8];
const FADING_FRAMES = 3;
const STORYBOARD = { cover: 1.5, bust: 3.3, caught: 4.4, abraWin: 2.5 };

const folder = process.argv[2] ?? 'docs';
const site = await serveFolder(process.env.SITE_DIR ?? 'dist');
const home = `${site.url}?mute=1&lang=en`;
const frames = await inBrowser(async (browser) => {
  const still = await browser.newPage({ viewport: { width: 1120, height: 680 }, serviceWorkers: 'block' });
  await still.goto(`${home}&game=zoo&seats=human,easy,medium,hard,master&seed=12&speed=instant`);
  for (const move of ['play', 'claim']) await still.click(`[data-status="input"] [data-move^="${move}"] >> nth=2`);
  await still.mouse.move(0, 0);
  await still.waitForSelector('main:is([data-status="input"], [data-status="paused"])');
  await still.waitForTimeout(2500);
  await sharp(await still.screenshot())
    .webp({ quality: 85 })
    .toFile(join(folder, 'zoo.webp'));
  await still.close();

  // The menu stands in for the cover.
  const filmed: Buffer[] = [];
  for (const shot of await shotsOf(STORYBOARD, home, site.url))
    filmed.push(...(await film({ browser, size: [960, 540], framesASecond: FRAMES_A_SECOND }, shot)));
  // The cast is still fading in, and the first frame is all that some viewers show.
  return filmed.slice(FADING_FRAMES);
}).finally(site.close);

// As high a quality as keeps both pictures under 1 MB.
const small = await Promise.all(frames.map((frame) => sharp(frame).resize(FILM_WIDTH).png().toBuffer()));
await sharp(small, { join: { animated: true } })
  .webp({ quality: 70, effort: 4, loop: 0, delay: frames.map(() => 1000 / FRAMES_A_SECOND) })
  .toFile(join(folder, 'play.webp'));
console.log(`Wrote zoo.webp, and play.webp with ${frames.length} frames, to ${folder}.`);
