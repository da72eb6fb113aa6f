// Plays both games in Firefox and in WebKit. Every other browser test runs in Chromium.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import sharp from 'sharp';
import { findFirefox, findWebKit } from '../../scripts/programs/other-browsers.ts';
import { openMatch } from '../../src/core/match.ts';
import { GAME_IDS } from '../../src/core/rules.ts';
import { GAMES } from '../../src/games/registry.ts';
import { openFirefox } from './engines/firefox.ts';
import { openWebKit } from './engines/webkit.ts';
import { SITE, webHost } from './hosting/helpers.ts';

const test = base.extend({ webHost });

const VIEWPORT = { width: 640, height: 400 };
const ENGINES = { Firefox: [findFirefox(), openFirefox], WebKit: [findWebKit(), openWebKit] };

/** Runs first in the page, because WebKit's driver reports no errors. */
function prepare() {
  window.errors = [];
  addEventListener('error', ({ message }) => errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  window.workerAnswers = 0;
  window.Worker = class extends Worker {
    constructor(...options) {
      super(...options);
      this.addEventListener('message', ({ data }) => 'answer' in data && workerAnswers++);
    }
    // On a slow machine the page may give up waiting for it, and its answer still counts.
    terminate() {}
  };
  // It would copy the whole game during the match.
  ServiceWorkerContainer.prototype.register = async () => {};
}

/** Runs in the page: presses whatever ends a match soonest, until the results are up. */
function playOn() {
  const wanted = [
    '[data-action="continue"]',
    '[data-move="take"]',
    '[data-move^="draw"]',
    '[data-move^="claim"]',
    '[data-move]',
  ];
  const timer = setInterval(() => {
    const { status } = document.querySelector('main').dataset;
    if (status === 'over' || status === 'error') clearInterval(timer);
    if (status === 'input' || status === 'paused') {
      wanted
        .map((selector) => document.querySelector(`${selector}:enabled`))
        .find(Boolean)
        ?.click();
    }
  }, 20);
}

const STATUS = `document.querySelector('main')?.dataset.status`;
const SCORES = `[...document.querySelectorAll('[data-seat]')].map(({ dataset }) => [+dataset.seat, +dataset.score])`;
const SAVES = `Object.keys(localStorage).filter((key) => key.includes(':match:')).map((key) => localStorage[key])`;

for (const [name, [program, open]] of Object.entries(ENGINES)) {
  test(`${name} plays a match of each game`, async ({ webHost }) => {
    test.skip(!program, `${name} is not installed, so it is left out.`);
    test.slow();
    cpSync(SITE, webHost.folder, { recursive: true });
    const page = join(webHost.folder, 'index.html');
    writeFileSync(page, readFileSync(page, 'utf8').replace('<head>', `<head><script>(${prepare})()</script>`));

    const browser = await open(program, VIEWPORT);
    const until = (script) => expect.poll(() => browser.evaluate(script), { timeout: 120_000, intervals: [200] });
    try {
      await browser.goto(webHost.url);
      await until(`document.querySelectorAll('.poster.ready').length`).toBe(GAME_IDS.length);
      for (const game of GAME_IDS) {
        await browser.goto(`${webHost.url}?game=${game}&seats=human,hard&seed=7&speed=instant`);
        await until(STATUS).toBe('input');
        await browser.evaluate(`void document.getElementById('page').style.setProperty('opacity', 0)`);
        // WebKit's screenshot can be of an earlier frame.
        const entropy = async () => (await sharp(Buffer.from(await browser.screenshot())).stats()).entropy;
        await expect.poll(entropy, 'the table is painted').toBeGreaterThan(5);
        await browser.evaluate(`void document.getElementById('page').style.removeProperty('opacity')`);

        await browser.click('[data-move^="draw"]');
        await until(`${SAVES}.map(JSON.parse).find(({ game }) => game === '${game}').moves[0]`).toMatch(/^draw/);
        await until(STATUS).toBe('input');
        await browser.pressRightArrow();
        await until('getComputedStyle(document.activeElement).outlineStyle').toBe('solid');
        await browser.click('[data-action="pause"]');
        await until(STATUS).toBe('paused');
        await browser.evaluate('void history.back()');
        await until(STATUS).toBe('input');

        await browser.evaluate(`(${playOn})()`);
        await until(STATUS).toMatch(/over|error/);
        expect(await browser.evaluate(`[${STATUS}, errors]`)).toEqual(['over', []]);
        await until('workerAnswers').toBeGreaterThan(0);

        const record = (await browser.evaluate(SAVES)).map(JSON.parse).find((saved) => saved.game === game);
        const { toAct, scores } = openMatch(GAMES[game].engine, record).view(null);
        expect(toAct).toBeNull();
        await until(`${SCORES}.sort()`).toEqual([...scores.entries()]);
      }
    } finally {
      await browser.close();
    }
  });
}
