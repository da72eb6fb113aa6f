import type { GameId } from '../../src/core/rules.ts';
import { inBrowser } from '../harness/browser.ts';
import { withBuiltPage } from '../harness/built-page.ts';
import type { Cover } from './portals.ts';

const PAGE = 'scripts/portal/cover/index.html';

/** Gives the address of a page that paints this cover, with one game or with all. */
export type CoverAddress = (cover: Cover, only: GameId | undefined) => string;

/** The game's painters need a canvas, so covers are painted by a page. It is served while `work` runs. */
export function withCoverPage<Outcome>(work: (addressOf: CoverAddress) => Promise<Outcome>): Promise<Outcome> {
  return withBuiltPage(PAGE, (address) =>
    work(({ hasLogo }, only) => `${address}?only=${only ?? ''}${hasLogo ? '&logo' : ''}`),
  );
}

/** Returns a PNG for each cover. */
export function paintCovers(covers: readonly Cover[], only?: GameId): Promise<(Cover & { png: Buffer })[]> {
  return inBrowser((browser) =>
    withCoverPage(async (addressOf) => {
      const painted = [];
      for (const cover of covers) {
        const [width, height] = cover.size;
        const page = await browser.newPage({ viewport: { width, height } });
        await page.goto(addressOf(cover, only));
        await page.waitForSelector('canvas');
        painted.push({ ...cover, png: await page.screenshot() });
      }
      return painted;
    }),
  );
}
