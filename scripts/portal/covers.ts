import { join } from 'node:path';
import { build } from 'vite';
import { inBrowser } from '../browser.ts';
import { inScratchFolder } from '../folders.ts';
import { serveFolder } from '../static-server.ts';
import { COVER_SIZES, type Portal } from './portals.ts';

const PAGE = 'scripts/portal/cover/index.html';

/** The game's painters need a canvas, so the covers are painted in Chromium. Returns the files written. */
export function writeCovers(portal: Portal, folder: string): Promise<string[]> {
  return inScratchFolder(async (outDir) => {
    await build({
      configFile: false,
      logLevel: 'warn',
      build: { outDir, emptyOutDir: true, rolldownOptions: { input: PAGE } },
    });
    const server = await serveFolder(outDir);
    return inBrowser(async (browser) => {
      const files: string[] = [];
      for (const [width, height] of COVER_SIZES[portal]) {
        const page = await browser.newPage({ viewport: { width, height } });
        await page.goto(server.url + PAGE);
        await page.waitForSelector('canvas');
        const path = join(folder, `cover-${width}x${height}.png`);
        await page.screenshot({ path });
        files.push(path);
      }
      return files;
    }).finally(server.close);
  });
}
