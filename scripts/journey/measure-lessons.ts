// Prints how often a newcomer wins each first match, and how long its lesson takes on the built site.
// npx tsx scripts/journey/measure-lessons.ts [GAMES]

import type { Browser } from '@playwright/test';
import { intervalOf } from '../../src/cli/arena/display.ts';
import { GAME_IDS, type GameId } from '../../src/core/rules.ts';
import { inBrowser } from '../harness/browser.ts';
import { serveFolder } from '../harness/static-server.ts';
import { printRow } from '../print-row.ts';
import { percent } from '../zoo/engine-game.ts';
import { firstMatchWins } from './first-match.ts';

const WORDS_A_MINUTE = 180;
const PRESS_MS = 500;

const games = Number(process.argv[2] ?? 2000);
const site = await serveFolder(process.env.SITE_DIR ?? 'dist');

/** From the first sentence to the end of the last, on a phone at normal speed, with no animation skipped. */
async function timeLesson(browser: Browser, game: GameId, seats: number) {
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    serviceWorkers: 'block',
  });
  await page.goto(`${site.url}?lang=en&mute=1&speed=normal${seats === 3 ? `&game=${game}` : ''}`);
  if (seats === 2) await page.tap(`[data-action="play-${game}"]`);
  const target = page.locator('[data-pointed], [data-action="continue"]');
  await target.waitFor();
  const began = Date.now();
  for (let words = 0, presses = 0; ; presses++) {
    await page.waitForSelector('main:is([data-status="input"], [data-status="paused"])');
    const { length } = (await page.locator('.prompt .line').innerText()).split(' ');
    words += length;
    await page.waitForTimeout((length * 60_000) / WORDS_A_MINUTE + PRESS_MS);
    if ((await target.count()) === 0) {
      const seconds = Math.round((Date.now() - began) / 1000);
      await page.close();
      return [presses, words, seconds];
    }
    await target.tap();
  }
}

printRow('game', 'seats', 'first matches won', '95% interval', 'presses', 'words', 'seconds');
printRow('---', '---', '---', '---', '---', '---', '---');
await inBrowser(async (browser) => {
  for (const game of GAME_IDS) {
    for (const seats of [2, 3] as const) {
      const share = await firstMatchWins(game, games, seats);
      const interval = intervalOf(share, games).map((end) => percent(end, 1));
      printRow(game, seats, percent(share, 1), interval.join(' to '), ...(await timeLesson(browser, game, seats)));
    }
  }
});
site.close();
