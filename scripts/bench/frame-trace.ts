import type { Browser, Page } from '@playwright/test';

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** Start and length by the wall clock, then length by the thread's CPU clock, in microseconds. */
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
}

const SCRIPT_EVENTS = [
  'FireAnimationFrame',
  'FunctionCall',
  'RunMicrotasks',
  'TimerFire',
  'EventDispatch',
  'v8.evaluateModule',
];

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
export function lockClocksToFrames(): void {
  const [request, epoch] = [requestAnimationFrame, Date.now()];
  let [now, lastFrame] = [0, 0];
  performance.now = () => now;
  Date.now = () => epoch + Math.floor(now);
  window.requestAnimationFrame = (callback) =>
    request((frame) => {
      if (frame !== lastFrame) now += 1000 / 60;
      lastFrame = frame;
      callback(now);
    });
}

export async function traceFrames(browser: Browser, page: Page, during: () => Promise<unknown>): Promise<number[]> {
  await browser.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] });
  await during();
  return scriptTimeByFrame(JSON.parse(String(await browser.stopTracing())).traceEvents);
}
