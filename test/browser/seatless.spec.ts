import { addressOf } from './helpers/page.ts';
import { expect, test } from './helpers/test.ts';

/** Runs in the page: notes the size on the screen of all that is ever written, on a canvas or in the table's DOM. */
function noteWriting() {
  const sizes = { canvas: new Map(), dom: new Map() };
  window.writing = sizes;
  const note = (kind, text, size) => sizes[kind].set(text, Math.min(size, sizes[kind].get(text) ?? size));
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    const { a, b } = this.getTransform();
    note('canvas', text, Number(this.font.match(/([\d.]+)px/)[1]) * Math.hypot(a, b));
    fillText.call(this, text, ...place);
  };
  new MutationObserver(() => {
    for (const element of document.querySelectorAll('.table :not(.spoken, .spoken *, .assistance *)')) {
      const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
      if (hasText && element.checkVisibility())
        note('dom', element.textContent, Number.parseFloat(getComputedStyle(element).fontSize));
    }
  }).observe(document, { childList: true, subtree: true });
}

const SHOWS = [
  { game: 'zoo', seats: 'easy,easy,easy,easy,easy,easy', seed: 3, until: /takes \d+ penalty cards/, says: [/^\/30$/] },
  { game: 'abra', seats: 'easy,easy', seed: 3, until: /Marks for exam 1/, says: [/^\/22$/, /fails the exam/] },
];

test.use({ viewport: { width: 1920, height: 1080 }, deviceScaleFactor: 1 });

for (const { until, says, ...show } of SHOWS) {
  test(`a show of ${show.game} seats everyone behind the rim, and writes nothing under 24 px`, async ({ page }) => {
    await page.addInitScript(noteWriting);
    await page.goto(addressOf({ ...show, speed: 'fast' }));
    await expect(page.locator('.table')).toContainText(until, { timeout: 40_000 });
    await expect(page.locator('.seatless-plate')).toHaveCount(show.seats.split(',').length);
    const words = await page.evaluate(() => [...writing.dom.keys()]);
    for (const line of says) expect(words).toContainEqual(expect.stringMatching(line));
    for (const kind of ['canvas', 'dom']) {
      const written = await page.evaluate((where) => [...writing[where]], kind);
      expect(written.length, kind).toBeGreaterThan(8);
      expect(
        written.filter(([, size]) => size < 24),
        kind,
      ).toEqual([]);
    }
  });
}
