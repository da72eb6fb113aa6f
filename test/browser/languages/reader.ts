import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readLines } from '../../../scripts/assets/text/read.ts';
import { GAME_IDS } from '../../../src/core/rules.ts';
import { LANGUAGES } from '../../../src/text/language.ts';
import { findMisfits } from '../helpers/misfits.ts';
import { expect } from '../helpers/test.ts';
import { test as base, findUnreadable } from '../online/room.ts';
import { englishLeft } from './english-left.ts';
import {
  changeBrowserLanguage,
  findCutText,
  findWrapped,
  gateLongTimers,
  notePaintedText,
  readTexts,
} from './in-page.ts';

export const NAMES = ['Maya', 'Alexandra', 'Theo', 'Noor', 'Kenji', 'Olga'];

/** Painted words shrink to fit, and this is too far. */
const SMALLEST_PAINTED = 8;
const FOLDER = process.env.SCREENSHOTS_DIR;
const OTHERS = LANGUAGES.filter((language) => language !== 'en');

const titleIn = (language, game) =>
  readLines(`locales/en/${game}-page.pot`, language).find(({ key }) => key === `${game}AboutText.title`).message;
const GAME_NAMES = LANGUAGES.flatMap((language) => GAME_IDS.map((game) => titleIn(language, game)));

function paintedFaults({ text, size, isWhole }) {
  if (!isWhole) return [`painted “${text}” is cut`];
  return size < SMALLEST_PAINTED ? [`painted “${text}” is ${size.toFixed(1)} px`] : [];
}

/** Painted words are kept, so each is read only at the first stop that has it. */
async function read(page, finders) {
  const found = finders.map((finder) => `...(${finder})(${JSON.stringify(GAME_NAMES)})`);
  const { painted, texts, faults } = await page.evaluate(
    `({ painted: paintedText.splice(0), texts: (${readTexts})(), faults: [${found}] })`,
  );
  return {
    texts: [...texts, ...painted.map(({ text }) => text)],
    faults: [...faults, ...painted.flatMap(paintedFaults)],
  };
}

/** A picture of a stop, and its faults beside it. Playwright's own screenshots take several frames. */
async function save(browser, folder, stop, faults) {
  const { data } = await browser.send('Page.captureScreenshot', {
    format: 'jpeg',
    quality: 90,
    optimizeForSpeed: true,
  });
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${stop}.jpg`), data, 'base64');
  writeFileSync(join(folder, `${stop}.txt`), faults.join('\n'));
}

export const test = base.extend({
  /**
   * Call it before the page opens. It gives `look(stop)`, which reads the screen in
   * every language, and saves pictures of it if `SCREENSHOTS_DIR` names a folder. The test fails on all that it found.
   */
  async readerOf({ baseURL }, use) {
    const found = [];
    await use(async (page, { isStage = false } = {}) => {
      await page.addInitScript(gateLongTimers);
      await page.addInitScript(notePaintedText);
      const browser = await page.context().newCDPSession(page);
      const holdTimers = (isHeld) => page.evaluate((held) => Object.assign(longTimers, { isHeld: held }), isHeld);

      return async (stop) => {
        await holdTimers(true);
        // A resting mouse would bring up an explanation.
        if (!isStage) await page.mouse.move(0, 0);
        const code = /=(\w{3})(\w{3})$/.exec(page.url())?.slice(1) ?? [];
        const given = [...NAMES, ...code, code.join(''), baseURL, 'Abra & Zoo'];
        let english = [];
        for (const language of ['en', ...OTHERS]) {
          await page.evaluate(changeBrowserLanguage, language);
          const { texts, faults } = await read(page, [
            isStage ? findUnreadable : findMisfits,
            findCutText,
            findWrapped,
          ]);
          if (language === 'en') english = texts;
          else faults.push(...englishLeft(texts, language, english, given));
          found.push(...[...new Set(faults)].map((fault) => `${language}, ${stop}: ${fault}`));
          if (FOLDER) await save(browser, join(FOLDER, language), stop, faults);
        }
        await page.evaluate(changeBrowserLanguage, 'en');
        await holdTimers(false);
      };
    });
    expect(found.sort().join('\n')).toBe('');
  },
});
