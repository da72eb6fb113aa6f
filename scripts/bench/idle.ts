import type { CDPSession, Page } from '@playwright/test';
import { BASELINE_DRAWN, type Bench, type Figure, metric, ON_OFFER, visit, whole } from './bench.ts';

const WAIT_MS = 10_000;
/** The scenery slows to a stop within this long of the last thing that happened. */
const SETTLING_MS = 2500;

declare const drawing: { frames: number; drawings: number };

/** Runs in the page. Counts frames that run or draw. */
function watchDrawing(): void {
  Object.assign(window, { drawing: { frames: 0, drawings: 0 } });
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      drawing.frames++;
      callback(time);
    });
  // Either renderer begins a frame by clearing its canvas.
  for (const [owner, method] of [
    [CanvasRenderingContext2D.prototype, 'clearRect'],
    [WebGLRenderingContext.prototype, 'clear'],
  ] as const) {
    const clear = Reflect.get(owner, method);
    Reflect.set(owner, method, function (this: unknown, ...args: unknown[]) {
      drawing.drawings++;
      return clear.apply(this, args);
    });
  }
}

/** Runs in the page. Clicks without a pointer, which would wake the table on its way, and counts undrawn frames. */
async function framesMissedAfterClick(button: HTMLElement): Promise<number> {
  const nextFrame = () => new Promise(requestAnimationFrame);
  drawing.drawings = 0;
  button.click();
  let missed = 0;
  for (await nextFrame(); drawing.drawings === 0; await nextFrame()) missed++;
  return missed;
}

async function waitAt(page: Page, devtools: CDPSession, url: string, selector: string) {
  await page.addInitScript(watchDrawing);
  await page.goto(url);
  await page.waitForSelector(selector);
  await page.waitForTimeout(SETTLING_MS);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  await page.evaluate(() => Object.assign(drawing, { frames: 0, drawings: 0 }));
  const before = await metric(devtools, 'TaskDuration');
  await new Promise((resolve) => setTimeout(resolve, WAIT_MS));
  const busyMs = 1000 * ((await metric(devtools, 'TaskDuration')) - before);
  const frames = await page.evaluate(() => Math.max(drawing.frames, drawing.drawings));
  return { frames, summary: `${frames} frames, ${whole(busyMs)} ms of CPU` };
}

export async function measureIdle({ browser, game, baseline }: Bench): Promise<Figure[]> {
  const empty = await visit(browser, (page, devtools) =>
    waitAt(page, devtools, `${baseline.url}?canvas`, BASELINE_DRAWN),
  );
  return visit(browser, async (page, devtools) => {
    const table = await waitAt(page, devtools, `${game.url}?game=abra&seats=human,easy,easy&seed=1&mute=1`, ON_OFFER);
    const missed = await page.locator(ON_OFFER).first().evaluate(framesMissedAfterClick);
    return [
      {
        name: 'A table left waiting for 10 s',
        measured: table.summary,
        baseline: `${empty.summary}, empty Phaser page`,
        target: 'no frames',
        isMet: table.frames === 0,
      },
      {
        name: 'Frames that it misses on waking to a click',
        measured: String(missed),
        baseline: '',
        target: 'none',
        isMet: missed === 0,
      },
    ];
  });
}
