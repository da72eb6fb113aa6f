import type { Browser, CDPSession, Page } from '@playwright/test';
import { GAME_IDS, type GameId } from '../../src/core/rules.ts';
import { BUDGET_BYTES } from '../build/budget.ts';
import type { Served } from '../harness/static-server.ts';
import { BASELINE_DRAWN, type Bench, CAST_PAINTED, type Figure, ON_OFFER, percentile, visit, whole } from './bench.ts';

const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const LOADS = 5;
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
const PHONE_SLOWDOWN = 4;

const kilobytes = (bytes: number) => `${whole(bytes / 1000)} KB`;

/** A host's cache headers decide whether a file is asked for twice, so each counts once. */
function bytesOf(served: readonly Served[]): number {
  const files = new Map(served.map(({ path, bytes }) => [path, bytes]));
  return [...files].reduce((sum, [path, bytes]) => sum + (/\.mp3$|\/mixer-/.test(path) ? 0 : bytes), 0);
}

function bytesToFirstMove({ browser, game }: Bench, id: GameId): Promise<number> {
  return visit(browser, async (page) => {
    game.served.length = 0;
    await page.goto(game.url);
    await page.waitForSelector(CAST_PAINTED);
    await page.click(`[data-action="play-${id}"]`);
    await page.waitForSelector(`${ON_OFFER}, main[data-status="paused"]`);
    return bytesOf(game.served);
  });
}

export async function measureDownload(bench: Bench): Promise<Figure[]> {
  const empty = await visit(bench.browser, async (page) => {
    bench.baseline.served.length = 0;
    await page.goto(bench.baseline.url);
    await page.waitForSelector(BASELINE_DRAWN);
    return bytesOf(bench.baseline.served);
  });
  const figures: Figure[] = [];
  for (const id of GAME_IDS) {
    const bytes = await bytesToFirstMove(bench, id);
    figures.push({
      name: `Download until the first move, \`${id}\``,
      measured: kilobytes(bytes),
      baseline: `${kilobytes(empty)}, empty Phaser page`,
      target: `${kilobytes(BUDGET_BYTES)} or less`,
      isMet: bytes <= BUDGET_BYTES,
    });
  }
  return figures;
}

/** Runs in the page. Notes the time of the first frame that has the element. */
function noteArrival(selector: string): void {
  const look = () => {
    if (document.querySelector(selector)) performance.mark('arrived');
    else requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
}

/** The time from asking for `url` on a slow network until the element is there. `act` does what a player must meanwhile. */
async function timeUntil(
  page: Page,
  devtools: CDPSession,
  url: string,
  selector: string,
  act = async () => {},
): Promise<number> {
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await page.addInitScript(noteArrival, selector);
  await page.goto(url, { waitUntil: 'commit' });
  await act();
  const time = await page.waitForFunction(() => performance.getEntriesByName('arrived')[0]?.startTime);
  return Number(await time.jsonValue());
}

const loadTime = (browser: Browser, url: string, selector: string) =>
  visit(browser, (page, devtools) => timeUntil(page, devtools, url, selector));

export async function measureTimeToMenu({ browser, game, baseline }: Bench): Promise<Figure[]> {
  const [menus, casts, empties]: [number[], number[], number[]] = [[], [], []];
  for (let load = 0; load < LOADS; load++) {
    menus.push(await loadTime(browser, game.url, 'main[data-status="menu"] [data-action^="play-"]'));
    casts.push(await loadTime(browser, game.url, CAST_PAINTED));
    empties.push(await loadTime(browser, `${baseline.url}?canvas`, BASELINE_DRAWN));
  }
  const [menu, empty] = [percentile(menus, 0.5), percentile(empties, 0.5)];
  return [
    {
      name: 'Time until the menu can be used',
      measured: `${whole(menu)} ms`,
      baseline: `${whole(empty)} ms, that page's first frame`,
      target: 'a third or less',
      isMet: menu <= empty / 3,
    },
    { name: "Time until the menu's cast is painted", measured: `${whole(percentile(casts, 0.5))} ms` },
  ];
}

/** A newcomer presses Play as soon as it is there, and Continue whenever the lesson waits for it. */
async function reachFirstMove(page: Page, id: GameId): Promise<void> {
  // `force` saves waiting for two still frames, which is Playwright's time and not the game's.
  await page.tap(`[data-action="play-${id}"]`, { force: true });
  const next = page.locator(`${ON_OFFER}, main[data-status="paused"] [data-action="continue"]`).first();
  while ((await next.getAttribute('data-move')) === null) await next.tap({ force: true });
}

export async function measureSlowPhone({ browser, game, baseline }: Bench): Promise<Figure[]> {
  async function median(url: string, selector: string, act?: (page: Page) => Promise<void>): Promise<number> {
    const load = async (page: Page, devtools: CDPSession) => {
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: PHONE_SLOWDOWN });
      return timeUntil(page, devtools, url, selector, async () => act?.(page));
    };
    const times: number[] = [];
    while (times.length < LOADS) times.push(await visit(browser, load, PHONE));
    return percentile(times, 0.5);
  }
  const empty = await median(`${baseline.url}?canvas`, BASELINE_DRAWN);
  const figures: Figure[] = [];
  for (const id of GAME_IDS) {
    figures.push({
      name: `Time until the first move on a slow phone, \`${id}\``,
      measured: `${whole(await median(game.url, ON_OFFER, (page) => reachFirstMove(page, id)))} ms`,
      baseline: `${whole(empty)} ms, the empty page's first frame`,
    });
  }
  return figures;
}
