// People who translate the page, enlarge it, force its colours, or type on another keyboard.
import {
  actionButton,
  moveButton,
  open,
  openRecord,
  press,
  statusOf,
  switchTo,
  waitForStatus,
} from './helpers/page.ts';
import { finished, recordOf } from './helpers/records.ts';
import { expect, test } from './helpers/test.ts';

test.use({ reducedMotion: 'reduce' });

const PAIR = { game: 'abra', seats: 'human,human', seed: 1 };

/** Does to the page what Chrome's translator does, now and as it changes. Its language is English in capitals. */
function translate() {
  function swap() {
    const texts = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
    const found = [];
    while (texts.nextNode()) found.push(texts.currentNode);
    for (const text of found.filter(({ data, parentNode }) => data.trim() && parentNode.nodeName !== 'FONT')) {
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data.toUpperCase() }));
    }
  }
  swap();
  setInterval(swap, 50);
}

test('a translated page says what an untranslated one does, move after move', async ({ page, context }) => {
  const plain = await context.newPage();
  for (const tab of [plain, page]) await open(tab, PAIR);
  await page.evaluate(translate);
  for (const move of ['draw green', 'draw yellow', 'draw blue']) {
    for (const tab of [plain, page]) {
      await moveButton(tab, move).click();
      await waitForStatus(tab, 'input');
    }
    const words = (await plain.locator('main').textContent()).toUpperCase();
    await expect.poll(() => page.locator('main').textContent()).toBe(words);
  }
});

/** Runs in the page: the controls on top that no scrolling brings into reach, and whatever scrolls sideways. */
function outOfReach() {
  const root = document.querySelector('dialog[open]') ?? document.querySelector('main');
  const hidden = [...root.querySelectorAll('button, input, select')].filter((control) => {
    if (!control.checkVisibility()) return false;
    // The wheel cannot scroll what only a script can.
    for (let box = control.parentElement; box; box = box.parentElement) {
      if (!/auto|scroll/.test(getComputedStyle(box).overflowY)) continue;
      const [own, outer] = [control, box].map((element) => element.getBoundingClientRect());
      box.scrollTop += own.top + own.height / 2 - (outer.top + outer.height / 2);
    }
    const { left, right, top, height } = control.getBoundingClientRect();
    const hit = document.elementFromPoint((left + right) / 2, top + height / 2);
    return left < 0 || right > innerWidth || !(control.contains(hit) || hit?.closest('label')?.contains(control));
  });
  const sideways = [root, ...root.querySelectorAll('*')].filter(
    (box) => getComputedStyle(box).overflowX === 'auto' && box.scrollWidth > box.clientWidth + 1,
  );
  return [...hidden, ...sideways].map((element) => element.outerHTML.slice(0, 100));
}

for (const [name, width, height, font] of [
  ['400% zoom', 320, 180, 16],
  ['a default font of 32 px', 390, 700, 32],
  ['280x653', 280, 653, 16],
]) {
  test(`menus, dialogs and results reflow at ${name}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    const browser = await page.context().newCDPSession(page);
    await browser.send('Page.setFontSizes', { fontSizes: { standard: font } });
    await open(page);
    const check = async (place) => {
      await expect(page.locator('progress')).toHaveCount(0);
      const size = await page
        .locator('dialog, .screen')
        .last()
        .evaluate((top) => getComputedStyle(top).fontSize);
      expect.soft([size, await page.evaluate(outOfReach)], place).toEqual([`${font}px`, []]);
    };
    const visit = async (action) => {
      await press(page, action);
      await check(action);
      await page.goBack();
    };
    await check('menu');
    for (const action of ['settings', 'more-zoo', 'rules-zoo', 'matches', 'set-up-zoo']) await visit(action);
    await switchTo(page, recordOf('abra', ['human', 'human']));
    await actionButton(page, 'pause').press('Enter');
    await check('pause');
    await switchTo(page, finished(recordOf('abra', ['human', 'easy', 'easy', 'easy', 'easy'])));
    await check('results');
    await visit('share');
  });
}

test('forced colours keep buttons’ edges and the chosen setting', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await open(page);
  await expect(actionButton(page, 'play-abra')).toHaveCSS('border-top-style', 'solid');
  await actionButton(page, 'settings').click();
  const background = (speed) =>
    page.locator(`[value="${speed}"] + span`).evaluate((label) => getComputedStyle(label).backgroundColor);
  expect(await background('instant')).not.toBe(await background('slow'));
  await expect(page.locator('[value="instant"] + span')).toHaveCSS('forced-color-adjust', 'none');
});

test('a key that types д opens the log, a held Esc pauses once, and Page Down scrolls the rules', async ({ page }) => {
  await openRecord(page, recordOf('abra', ['human', 'human']));
  await page.dispatchEvent('body', 'keydown', { key: 'д', code: 'KeyL' });
  await expect(page.getByRole('dialog')).toContainText('What happened');
  await page.keyboard.press('Escape');
  await waitForStatus(page, 'input');
  for (const _ of [1, 2, 3, 4]) await page.keyboard.down('Escape');
  await page.keyboard.up('Escape');
  expect(await statusOf(page)).toBe('paused');
  await actionButton(page, 'rules').click();
  await expect(page.locator('dialog:not(:has(progress))')).toBeVisible();
  await page.keyboard.press('PageDown');
  await expect.poll(() => page.locator('.sheet-body').evaluate((body) => body.scrollTop)).toBeGreaterThan(100);
});

test('Enter twice on “Move up” moves a seat twice', async ({ page }) => {
  await open(page);
  await press(page, 'set-up-zoo');
  await page
    .getByRole('button', { name: /^Move .* up$/ })
    .last()
    .press('Enter');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Who sits in seat 1')).toHaveValue('medium');
});
