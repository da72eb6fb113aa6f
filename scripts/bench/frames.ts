import type { Browser, Page } from '@playwright/test';
import { BASELINE_DRAWN, type Bench, type Figure, fragmentOf, ON_OFFER, percentile, visit, whole } from './bench.ts';
import { busyMoments, type Moment } from './moments.ts';

const WARM_UP_FRAMES = 60;
const BASELINE_FRAMES = 400;

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** Start and length by the wall clock, then length by the thread's CPU clock, in microseconds. */
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
}

const SCRIPT_EVENTS = ['FireAnimationFrame', 'FunctionCall', 'RunMicrotasks', 'TimerFire', 'EventDispatch'];

/** The CPU time of all script on the page's thread, in milliseconds, from each frame that it drew to the next. */
function scriptTimeByFrame(trace: readonly TraceEvent[]): number[] {
  const main = trace.find(({ name }) => name === 'FireAnimationFrame');
  const events = trace
    .filter(({ pid, tid }) => pid === main?.pid && tid === main.tid)
    .sort((first, second) => first.ts - second.ts || (second.dur ?? 0) - (first.dur ?? 0));
  const frames: number[] = [];
  let [spent, countedUntil, hasDrawn] = [0, 0, false];
  for (const { name, ts, dur = 0, tdur = 0 } of events) {
    hasDrawn ||= name === 'FireAnimationFrame';
    if (name === 'PrePaint' && hasDrawn) {
      frames.push(spent / 1000);
      [spent, hasDrawn] = [0, false];
    }
    // An event inside another is counted with it.
    if (!SCRIPT_EVENTS.includes(name) || ts < countedUntil) continue;
    spent += tdur;
    countedUntil = ts + dur;
  }
  return frames;
}

/** Runs in the page. Its clocks advance a 60th of a second a frame, so a slow machine draws the same frames. */
function lockClocksToFrames(): void {
  const [request, epoch] = [requestAnimationFrame, Date.now()];
  let [now, lastFrame] = [0, 0];
  performance.now = () => now;
  Date.now = () => epoch + now;
  window.requestAnimationFrame = (callback) =>
    request((frame) => {
      if (frame !== lastFrame) now += 1000 / 60;
      lastFrame = frame;
      callback(now);
    });
}

const waitFrames = (page: Page, frames: number) =>
  page.waitForFunction((time) => performance.now() >= time, (frames * 1000) / 60, { polling: 500 });

async function traceFrames(browser: Browser, page: Page, during: () => Promise<unknown>): Promise<number[]> {
  await browser.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] });
  await during();
  return scriptTimeByFrame(JSON.parse(String(await browser.stopTracing())).traceEvents);
}

/** Runs in the page. Makes the move, passes each result, and resolves when the table next waits for more than that. */
function playOut(move: string): Promise<void> {
  return new Promise((resolve) => {
    const main = document.querySelector('main');
    const press = (selector: string) => document.querySelector<HTMLElement>(selector)?.click();
    press(`[data-move="${move}"]`);
    const observer = new MutationObserver(() => {
      if (main?.dataset.status === 'paused') press('[data-action="continue"]');
      else if (main?.dataset.status !== 'busy') resolve();
    });
    if (main) observer.observe(main, { attributeFilter: ['data-status'] });
  });
}

function framesOfMoment({ browser, game }: Bench, { record, move }: Moment): Promise<number[]> {
  return visit(browser, async (page) => {
    await page.addInitScript(lockClocksToFrames);
    await page.goto(`${game.url}?mute=1&renderer=canvas${fragmentOf(record)}`);
    await page.waitForSelector(ON_OFFER);
    await waitFrames(page, WARM_UP_FRAMES);
    return traceFrames(browser, page, () => page.evaluate(playOut, move));
  });
}

function framesOfBaseline({ browser, baseline }: Bench): Promise<number[]> {
  return visit(browser, async (page) => {
    await page.addInitScript(lockClocksToFrames);
    await page.goto(`${baseline.url}?canvas&cards=40`);
    await page.waitForSelector(BASELINE_DRAWN);
    await waitFrames(page, WARM_UP_FRAMES);
    return traceFrames(browser, page, () => waitFrames(page, WARM_UP_FRAMES + BASELINE_FRAMES));
  });
}

export async function measureFrames(bench: Bench): Promise<Figure[]> {
  const bare = percentile(await framesOfBaseline(bench), 0.95);
  const figures: Figure[] = [];
  for (const moment of await busyMoments()) {
    const frames = await framesOfMoment(bench, moment);
    const time = percentile(frames, 0.95);
    figures.push({
      name: `Script a frame, 95th percentile: ${moment.name}`,
      measured: `${time.toFixed(2)} ms (longest frame ${whole(Math.max(...frames))} ms)`,
      baseline: `${bare.toFixed(2)} ms, 40 moving cards`,
      target: 'twice or less',
      isMet: time <= 2 * bare,
    });
  }
  return figures;
}
