import type { Page } from '@playwright/test';
import { itemAt, range } from '../../src/core/lists.ts';
import { GAME_IDS, type GameId } from '../../src/core/rules.ts';
import {
  BASELINE_DRAWN,
  type Bench,
  CAST_PAINTED,
  type Figure,
  fragmentOf,
  ON_OFFER,
  percentile,
  visit,
  whole,
} from './bench.ts';
import { lockClocksToFrames, traceFrames } from './frame-trace.ts';
import { busyMoments, type Moment } from './moments.ts';

const WARM_UP_FRAMES = 60;
const BASELINE_FRAMES = 400;
const PLAYS = 3;
const LONGEST_FRAME_MS = 33;

const waitFrames = (page: Page, frames: number) =>
  page.waitForFunction((time) => performance.now() >= time, (frames * 1000) / 60, { polling: 500 });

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

/**
 * Runs in the page, until the results are up. Follows the lesson, and then takes the boldest move on offer, which makes
 * for a short match. It asks for every frame, so that the trace tells them apart while the table sleeps too.
 */
async function playFirstMatch(): Promise<void> {
  const [framesToReact, framesOfResults, longestMatchMs] = [40, 240, 600_000];
  const moves = ['take', 'draw red', 'call', 'claim', 'play'].map((move) => `[data-move^="${move}"]`);
  const choices = ['[data-pointed]', '[data-action="continue"]', ...moves, '[data-move]'];
  const status = () => document.querySelector('main')?.dataset.status;
  const wait = async (frames: number) => {
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
  };
  while (status() !== 'over') {
    await wait(1);
    if (status() === 'error' || performance.now() > longestMatchMs) throw new Error('The first match has no results.');
    if (status() !== 'input' && status() !== 'paused') continue;
    await wait(framesToReact);
    choices.flatMap((choice) => document.querySelector<HTMLElement>(choice) ?? [])[0]?.click();
  }
  await wait(framesOfResults);
}

function framesOfFirstMatch({ browser, game }: Bench, id: GameId): Promise<number[]> {
  return visit(browser, async (page) => {
    await page.addInitScript(lockClocksToFrames);
    await page.goto(`${game.url}?renderer=canvas`);
    await page.waitForSelector(CAST_PAINTED);
    const pressPlay = () => page.click(`[data-action="play-${id}"]`);
    return traceFrames(browser, page, () => Promise.all([page.evaluate(playFirstMatch), pressPlay()]));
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

/** Each play is set against a baseline taken just before it, since a machine's speed drifts. The middle one counts. */
async function momentFigure(bench: Bench, moment: Moment): Promise<Figure> {
  const plays = [];
  for (const _ of range(PLAYS)) {
    const bare = percentile(await framesOfBaseline(bench), 0.95);
    const frames = await framesOfMoment(bench, moment);
    plays.push({ bare, time: percentile(frames, 0.95), longest: Math.max(...frames) });
  }
  plays.sort((first, second) => first.time / first.bare - second.time / second.bare);
  const { bare, time, longest } = itemAt(plays, (PLAYS - 1) / 2);
  return {
    name: `Script a frame, 95th percentile: ${moment.name}`,
    measured: `${time.toFixed(2)} ms (longest frame ${whole(longest)} ms)`,
    baseline: `${bare.toFixed(2)} ms, 40 moving cards`,
    target: 'twice or less',
    isMet: time <= 2 * bare,
  };
}

export async function measureFrames(bench: Bench): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const moment of await busyMoments()) figures.push(await momentFigure(bench, moment));
  for (const id of GAME_IDS) {
    const frames = await framesOfFirstMatch(bench, id);
    const longest = Math.max(...frames);
    const slow = frames.filter((time) => time > LONGEST_FRAME_MS);
    figures.push({
      name: `Script in the longest frame of a first match, \`${id}\``,
      measured: `${whole(longest)} ms (${slow.length} of ${whole(frames.length)} frames over)`,
      target: `${LONGEST_FRAME_MS} ms or less`,
      isMet: slow.length === 0,
    });
  }
  return figures;
}
