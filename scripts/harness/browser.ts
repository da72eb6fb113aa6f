import { type Browser, chromium } from '@playwright/test';
import { FLAGS, findChromium } from '../programs/chromium.ts';

export async function inBrowser<Outcome>(work: (browser: Browser) => Promise<Outcome>): Promise<Outcome> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('This needs Chromium or Chrome: put it on PATH, or name it in CHROMIUM_PATH.');
  const browser = await chromium.launch({ executablePath, args: FLAGS });
  try {
    return await work(browser);
  } finally {
    await browser.close();
  }
}
