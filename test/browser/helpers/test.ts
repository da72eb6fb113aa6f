import { test as base, expect } from '@playwright/test';

/** Playwright's `test` in a small window. It fails on any uncaught error, in any page of the test's context. */
export const test = base.extend({
  viewport: { width: 640, height: 360 },
  // It would fetch the whole game in every test, and answer the requests that some of them refuse.
  serviceWorkers: 'block',
  /** A test that provokes an error on purpose takes it out of this list. */
  pageErrors: [
    async ({ context }, use) => {
      const errors = [];
      context.on('weberror', (report) => errors.push(report.error().stack || String(report.error())));
      await use(errors);
      expect(errors, 'uncaught errors in the page').toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
