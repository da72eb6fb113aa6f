import type { Browser, Page } from '@playwright/test';
import type { Size } from './portals.ts';

/** The shorter side that the page is laid out for: small, so that words are large, but with room for the wide tables. */
const SHORT_SIDE = { wide: 648, other: 540 };
/** The stopped clock gives animation frames this far apart. */
const TICK_MS = 16;
/** What a shot waits for must come within this much of the page's time. */
const LONGEST_WAIT_MS = 30_000;
/** Real time for the portraits and pictures that a screen fetches after it is up. */
const FETCHING_MS = 400;

/** One cut of a video. */
export interface Shot {
  readonly address: string;
  /** What is pressed to set it off. */
  readonly press: string;
  readonly seconds: number;
  /** A shot has at most one of these three, and without them starts at the press. It starts this long before it. */
  readonly lead?: number;
  /** It starts once this is on the page. */
  readonly from?: string;
  /** It ends this long after `until` is on the page, or after the press. A shorter shot then starts later. */
  readonly end?: { readonly until?: string; readonly seconds: number };
}

export interface Camera {
  readonly browser: Browser;
  readonly size: Size;
  readonly framesASecond: number;
}

/** Whole ticks, so that motion is even. It runs 4% slow at 30 or 60 frames a second. */
const frameMsOf = ({ framesASecond }: Camera) => TICK_MS * Math.round(1000 / framesASecond / TICK_MS);

/** Runs in the page. CSS keeps its own time, so its animations are held and moved on by hand. */
function stepAnimations(milliseconds: number): void {
  for (const animation of document.getAnimations()) {
    const time = animation.playState === 'paused' ? Number(animation.currentTime) + milliseconds : 0;
    animation.pause();
    animation.currentTime = time;
    if (time >= Number(animation.effect?.getComputedTiming().endTime)) animation.finish();
  }
}

async function step(page: Page, milliseconds: number): Promise<void> {
  await page.clock.runFor(milliseconds);
  await page.evaluate(stepAnimations, milliseconds);
}

/** Opens a shot's page, and stops its clock. */
async function open({ browser, size: [width, height] }: Camera, { address, press }: Shot): Promise<Page> {
  const scale = Math.min(width, height) / SHORT_SIDE[width > height ? 'wide' : 'other'];
  const viewport = { width: Math.round(width / scale), height: Math.round(height / scale) };
  const page = await browser.newPage({ viewport, deviceScaleFactor: scale, locale: 'en-GB', serviceWorkers: 'block' });
  await page.clock.install();
  await page.goto(address);
  await page.waitForSelector(press);
  await page.waitForTimeout(FETCHING_MS);
  await page.addStyleTag({ content: ':focus { outline: none !important } .tools { visibility: hidden }' });
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  return page;
}

/** Moves the page on, unfilmed, until the element is there. Returns how many frames that took. */
async function runUntil(page: Page, selector: string, frameMs: number): Promise<number> {
  let frames = 0;
  for (; (await page.locator(selector).count()) === 0; frames++) {
    if (frames * frameMs > LONGEST_WAIT_MS) throw new Error(`The page never showed ${selector}.`);
    await step(page, frameMs);
  }
  return frames;
}

/** How many frames it takes from a shot's press until the element is there. */
async function rehearse(camera: Camera, shot: Shot, until: string): Promise<number> {
  const page = await open(camera, shot);
  await page.dispatchEvent(shot.press, 'click');
  return runUntil(page, until, frameMsOf(camera)).finally(() => page.close());
}

async function framesToSkip(camera: Camera, shot: Shot): Promise<number> {
  if (!shot.end) return 0;
  const { until, seconds } = shot.end;
  return (until ? await rehearse(camera, shot, until) : 0) + (seconds - shot.seconds) * camera.framesASecond;
}

/** A shot's frames as JPEGs. The page's clock moves only between them, so a slow machine loses none. */
export async function film(camera: Camera, shot: Shot): Promise<Buffer[]> {
  const frameMs = frameMsOf(camera);
  const skipped = await framesToSkip(camera, shot);
  const page = await open(camera, shot);
  const frames: Buffer[] = [];
  async function filmUntil(seconds: number): Promise<void> {
    while (frames.length < Math.round(seconds * camera.framesASecond)) {
      await step(page, frameMs);
      frames.push(await page.screenshot({ type: 'jpeg', quality: 95, caret: 'initial' }));
    }
  }
  await filmUntil(shot.lead ?? 0);
  await page.dispatchEvent(shot.press, 'click');
  for (let frame = 0; frame < skipped; frame++) await step(page, frameMs);
  if (shot.from) {
    await runUntil(page, shot.from, frameMs);
    await page.waitForTimeout(FETCHING_MS);
  }
  await filmUntil(shot.seconds);
  await page.close();
  return frames;
}
