import { defineConfig } from '@playwright/test';
import { freePort } from './scripts/harness/free-port.ts';
import { FLAGS, findChromium, SHELL } from './scripts/programs/chromium.ts';

// Workers load this file again, and must find the port that the first load chose.
process.env.PORT ??= String(await freePort());
const site = `http://127.0.0.1:${process.env.PORT}/`;

export default defineConfig({
  testDir: 'test/browser',
  testMatch: '*.spec.ts',
  outputDir: process.env.RESULTS_DIR ?? 'test-results',
  workers: 2,
  retries: 0,
  fullyParallel: true,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    baseURL: site,
    launchOptions: {
      executablePath: findChromium(SHELL) ?? 'chromium',
      args: FLAGS,
    },
  },
  webServer: {
    command: `node --import tsx src/cli/main.ts serve --database :memory: --port ${process.env.PORT} --dir "${process.env.SITE_DIR ?? 'dist'}"`,
    url: site,
    env: { LOG_LEVEL: 'warn' },
  },
});
