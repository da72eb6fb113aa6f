import type { Browser, BrowserContextOptions, CDPSession, Page } from '@playwright/test';
import { itemAt } from '../../src/core/lists.ts';
import type { MatchRecord } from '../../src/core/record.ts';
import type { StaticServer } from '../harness/static-server.ts';

/** What every measurement has to hand. */
export interface Bench {
  readonly browser: Browser;
  readonly game: StaticServer;
  readonly baseline: StaticServer;
}

/** One row of the report. */
export interface Figure {
  readonly name: string;
  readonly measured: string;
  /** Measured in the same run. */
  readonly baseline?: string;
  readonly target?: string;
  readonly isMet?: boolean;
}

export type Library = typeof import('../../src/index.ts');

export const builtLibrary = (): Promise<Library> => import(new URL('../../lib/index.js', import.meta.url).href);

export const ON_OFFER = 'main[data-status="input"] [data-move]';
export const CAST_PAINTED = 'main:not(:has(.poster:not(.ready))) .poster';
export const BASELINE_DRAWN = 'body[data-drawn]';

/** Runs `work` in a first visit: an empty cache, and no saves. */
export async function visit<Outcome>(
  browser: Browser,
  work: (page: Page, devtools: CDPSession) => Promise<Outcome>,
  device: BrowserContextOptions = { viewport: { width: 1280, height: 720 } },
): Promise<Outcome> {
  const context = await browser.newContext({ ...device, locale: 'en-GB' });
  try {
    const page = await context.newPage();
    page.setDefaultTimeout(120_000);
    // tsx wraps named functions in this helper, also in those that are sent to the page.
    await page.addInitScript('globalThis.__name = (named) => named');
    return await work(page, await context.newCDPSession(page));
  } finally {
    await context.close();
  }
}

export const fragmentOf = (record: MatchRecord) =>
  `#match=${Buffer.from(JSON.stringify(record)).toString('base64url')}`;

export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((first, second) => first - second);
  return itemAt(sorted, Math.ceil(share * sorted.length) - 1);
}

export async function metric(devtools: CDPSession, name: string): Promise<number> {
  const { metrics } = await devtools.send('Performance.getMetrics');
  const found = metrics.find((each) => each.name === name);
  if (!found) throw new Error(`Chromium reports no ${name}.`);
  return found.value;
}

export const whole = (value: number) => Math.round(value).toLocaleString('en');
