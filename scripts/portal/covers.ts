import { build } from 'vite';
import { inBrowser } from '../browser.ts';
import { inScratchFolder } from '../folders.ts';
import { serveFolder } from '../static-server.ts';
import type { Size } from './portals.ts';

const PAGE = 'scripts/portal/cover/index.html';

/** The game's painters need a canvas, so the covers are painted in Chromium. Returns a PNG for each size. */
export function paintCovers(sizes: readonly Size[]): Promise<{ size: Size; png: Buffer }[]> {
  return inScratchFolder(async (outDir) => {
    await build({
      configFile: false,
      logLevel: 'warn',
      build: { outDir, emptyOutDir: true, rolldownOptions: { input: PAGE } },
    });
    const server = await serveFolder(outDir);
    return inBrowser(async (browser) => {
      const covers = [];
      for (const size of sizes) {
        const [width, height] = size;
        const page = await browser.newPage({ viewport: { width, height } });
        await page.goto(server.url + PAGE);
        await page.waitForSelector('canvas');
        covers.push({ size, png: await page.screenshot() });
      }
      return covers;
    }).finally(server.close);
  });
}
