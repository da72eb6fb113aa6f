import type { CDPSession, Page } from '@playwright/test';
import { defaultSeats } from '../../src/app/tables.ts';
import { itemAt } from '../../src/core/lists.ts';
import { newRecord } from '../../src/core/record.ts';
import { GAME_IDS } from '../../src/core/rules.ts';
import { type Bench, type Figure, fragmentOf, metric, visit, whole } from './bench.ts';

const [EARLY, LATE] = [5, 50];
const MOST_GROWTH = 1.1;

/** Runs in the page. Opens a match, and plays a person's seat until the results are up. */
function playMatch(address: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const last = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)].at(-1);
    let hasBegun = false;
    const step = () => {
      const status = document.querySelector('main')?.dataset.status;
      if (status === 'error') return reject(new Error(document.body.textContent));
      if (status === 'over' && hasBegun) return resolve();
      hasBegun ||= status !== 'over';
      const offers = [
        '[data-action="continue"]',
        '[data-move="take"]',
        '[data-move="call"]',
        '[data-move^="claim"]',
        '[data-move]',
      ];
      if (status === 'input' || status === 'paused') offers.map(last).find(Boolean)?.click();
      setTimeout(step);
    };
    location.replace(address);
    step();
  });
}

/** Counts the objects of a class that are still alive, which collects the garbage first. */
async function countAlive(devtools: CDPSession, className: string): Promise<number> {
  const objectGroup = 'census';
  const { result } = await devtools.send('Runtime.evaluate', { expression: `${className}.prototype`, objectGroup });
  const { objects } = await devtools.send('Runtime.queryObjects', {
    prototypeObjectId: result.objectId ?? '',
    objectGroup,
  });
  await devtools.send('Runtime.releaseObjectGroup', { objectGroup });
  return Number(/\d+/.exec(objects.description ?? '')?.[0]);
}

async function census(page: Page, devtools: CDPSession) {
  // Lets the last timers and the scenery run out.
  await page.waitForTimeout(2500);
  const textures = await countAlive(devtools, 'HTMLCanvasElement');
  await devtools.send('HeapProfiler.collectGarbage');
  return {
    'Heap, in KB,': (await metric(devtools, 'JSHeapUsedSize')) / 1000,
    Textures: textures,
    Listeners: await metric(devtools, 'JSEventListeners'),
  };
}

export function measureLeaks({ browser, game }: Bench): Promise<Figure[]> {
  return visit(browser, async (page, devtools) => {
    await devtools.send('Performance.enable');
    // Without a GPU, filling a large canvas would take most of the time.
    await page.setViewportSize({ width: 480, height: 270 });
    await page.goto(`${game.url}?speed=instant&mute=1`);
    await page.waitForSelector('main');
    const counts = [];
    for (let match = 1; match <= LATE; match++) {
      const isCounted = match === EARLY || match === LATE;
      // Both counts follow the same match, so that they differ only in what came before.
      const seed = isCounted ? EARLY : match;
      const record = newRecord(itemAt(GAME_IDS, seed % GAME_IDS.length), defaultSeats(['human', 'medium']), seed);
      await page.evaluate(playMatch, fragmentOf(record));
      if (isCounted) counts.push(Object.entries(await census(page, devtools)));
    }
    const [early, late] = [itemAt(counts, 0), itemAt(counts, 1)];
    return late.map(([name, count], index) => {
      const [, before] = itemAt(early, index);
      return {
        name: `${name} after ${LATE} matches`,
        measured: whole(count),
        baseline: `${whole(before)}, after ${EARLY}`,
        target: 'within 10%',
        isMet: count <= before * MOST_GROWTH,
      };
    });
  });
}
