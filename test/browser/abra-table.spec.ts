import { findMisfits } from './helpers/misfits.ts';
import { actionButton, moveButton, open, openRecord, press, settle, switchTo } from './helpers/page.ts';
import { recordOf, recordWhere, turnWhere } from './helpers/records.ts';
import { expect, test } from './helpers/test.ts';

test.use({ reducedMotion: 'reduce' });

const PAIR = recordOf('abra', ['human', 'easy']);
const FULL = recordOf('abra', ['human', 'easy', 'medium', 'hard', 'master']);

async function toggle(page, setting) {
  await actionButton(page, 'pause').click();
  await actionButton(page, 'settings').click();
  await page.getByLabel(setting).click();
  while (await page.getByRole('dialog').count()) await actionButton(page, 'continue').click();
}

/** Runs in the page: the size of the smallest text that can be seen on the table. */
function smallestText() {
  const isShown = (element) => element.checkVisibility() && !element.closest('.spoken, .assistance');
  const hasText = ({ childNodes }) => [...childNodes].some((node) => node instanceof Text && node.data.trim());
  const elements = [...document.querySelectorAll('.table *')].filter((element) => hasText(element) && isShown(element));
  return Math.min(...elements.map((element) => Number.parseFloat(getComputedStyle(element).fontSize)));
}

test('no text is under 11 px in the smallest frame of each shape, and a tiny frame is mostly table', async ({
  page,
}) => {
  await open(page);
  const moments = [
    ({ isPerson, view }) => isPerson && view.phase === 'validating' && view.apprentices.some(({ failure }) => failure),
    ({ isPerson, view }) => isPerson && view.peek,
  ];
  for (const moment of moments) {
    await switchTo(page, recordWhere(FULL, moment));
    for (const [width, height] of [
      [360, 640],
      [640, 360],
      [500, 500],
      [935, 580],
    ]) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => page.evaluate(findMisfits), `${width}x${height}`).toEqual([]);
      expect(await page.evaluate(smallestText), `${width}x${height}`).toBeGreaterThanOrEqual(11);
    }
  }
  for (const [width, height] of [
    [320, 320],
    [366, 360],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(page.locator('.table.square')).toBeVisible();
    const [rival, desk] = await Promise.all(
      ['[data-seat="1"]', '.diplomas'].map((part) => page.locator(part).boundingBox()),
    );
    expect(rival.y).toBeLessThan(height * 0.3);
    expect(desk.y + desk.height).toBeGreaterThan(height * 0.95);
  }
});

test('key badges keep off the cards’ numbers', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openRecord(
    page,
    recordWhere(PAIR, ({ isPerson, view }) => isPerson && view.peek),
  );
  await page.keyboard.press('Tab');
  const badgeTop = (card) => Number.parseFloat(getComputedStyle(card, '::after').top) / card.clientHeight;
  // The corner index of a card takes its top 39%.
  expect(await moveButton(page, 'keep first').evaluate(badgeTop)).toBeGreaterThan(0.39);
});

/** Runs in the page. Notes what is written on each canvas, and on those that it is drawn onto until they are cleared. */
function noteLettering() {
  const { prototype } = CanvasRenderingContext2D;
  const after = (method, note) => {
    const original = prototype[method];
    prototype[method] = function (...given) {
      this.canvas.lettering = note(this.canvas.lettering ?? [], ...given);
      return original.apply(this, given);
    };
  };
  after('fillText', (lettering, text) => [...lettering, text]);
  after('drawImage', (lettering, source) => [...lettering, ...(source.lettering ?? [])]);
  after('clearRect', () => []);
}

/** Runs in the page: every number that can be seen, on the canvas and over it. */
function numbersOnShow() {
  const isShown = (element) => element.checkVisibility() && !element.closest('.spoken, .assistance');
  const texts = [...document.querySelectorAll('.table *')]
    .filter(isShown)
    .flatMap(({ childNodes }) => [...childNodes].flatMap((node) => (node instanceof Text ? node.data : [])));
  return [...(document.querySelector('#stage canvas').lettering ?? []), ...texts].join(' ').match(/\d+/g);
}

test('the first turn shows 20 numbers at most, with three seats or five, first or last', async ({ page }) => {
  await page.addInitScript(noteLettering);
  await open(page, { renderer: 'canvas' });
  const rabbitsAllRound = ({ isPerson, view }) =>
    isPerson && view.turns.length === 4 && view.apprentices.filter(({ rabbits }) => rabbits > 0).length === 4;
  const last = recordWhere(recordOf('abra', ['easy', 'easy', 'easy', 'easy', 'human']), rabbitsAllRound);
  for (const record of [recordOf('abra', ['human', 'easy', 'hard']), FULL, last]) {
    await switchTo(page, record);
    // The biggest diploma is painted and the goal is in the DOM, so both are being counted.
    await expect.poll(() => page.evaluate(numbersOnShow)).toEqual(expect.arrayContaining(['8', '22']));
    const numbers = await page.evaluate(numbersOnShow);
    expect(numbers.length, numbers.join()).toBeLessThanOrEqual(20);
  }
});

test.describe('what is left in a pile', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test('is one press away by finger, mouse or key, and neither that press nor one on the answer draws', async ({
    page,
  }) => {
    await openRecord(page, PAIR);
    const [tag, tip] = [page.getByRole('button', { name: 'What is left in the red pile' }), page.getByRole('tooltip')];
    for (const press of [() => tag.tap(), () => tag.click(), () => tag.press('Enter')]) {
      await press();
      await expect(tip).toContainText('3 rabbit cards, 6 cats');
      await expect(tip.locator('canvas')).toHaveCount(12);
      const { x, y, width, height } = await moveButton(page, 'draw red').boundingBox();
      await page.mouse.click(x + width / 2, y + height / 2);
      await expect(tip).toBeHidden();
    }
    await expect(page.getByRole('log')).not.toContainText('drew');
  });

  test('stays on show by one setting, and another hides the odds', async ({ page }) => {
    await openRecord(
      page,
      recordWhere(PAIR, ({ isPerson, view }) => isPerson && view.apprentices[0].cats === 2),
    );
    await expect(page.locator('.contents')).toHaveCount(0);
    await toggle(page, 'Show what is left in the piles');
    await expect(page.locator('.contents')).toHaveCount(4);
    await expect(page.locator('.table')).toContainText('% fail');
    expect(await page.evaluate(findMisfits)).toEqual([]);
    await toggle(page, 'Show the odds of a draw');
    await expect(page.locator('.table')).not.toContainText('%');
    await expect(page.locator('.contents')).toHaveCount(4);
  });
});

test('a special card is explained on the first turn that it matters, after whose turn it is, and not again', async ({
  page,
}) => {
  const turn = turnWhere(
    recordOf('abra', ['human', 'human']),
    ({ view }) => view.seat === 1 && view.phase === 'drawing' && view.apprentices[1].potions > 0,
  );
  await openRecord(page, turn.record);
  await expect(page.locator('.prompt')).toContainText('Ben’s turn. Your potion lets you');
  await press(page, 'use-potion');
  await expect(page.locator('.button.potion')).toHaveAccessibleName('Put the potion away');
  await page.keyboard.press('p');
  await moveButton(page, 'draw green').click();
  await settle(page);
  await expect.poll(() => page.evaluate(() => localStorage.getItem('abra-zoo:settings'))).toContain('abra:potion');
  await openRecord(page, turn.record);
  await expect(page.locator('.prompt')).not.toContainText('Your potion lets you');
});

test('the last marks lead to the results with no press', async ({ page }) => {
  const turn = turnWhere(PAIR, ({ isPerson, after, move }) => isPerson && move === 'take' && after.winners.length > 0);
  await openRecord(page, turn.record);
  await moveButton(page, 'take').click();
  expect(await settle(page)).toBe('over');
});

test('a name and a face chosen for one game are there in the other, and like names stay apart', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page);
  await press(page, 'set-up-zoo');
  await page.getByLabel('Name in seat 1').fill('Christopher A');
  await page.locator('[data-action="change-face"]').first().click();
  await expect(page.getByRole('radio', { name: /Robot/ })).toBeDisabled();
  await page.getByRole('radio', { name: 'Pirate' }).check();
  await actionButton(page, 'start').click();
  await expect(page.locator('[data-seat="0"] .name')).toHaveText('Christopher A');

  await open(page, { game: 'abra', seats: 'human,easy' });
  await expect(page.locator('[data-seat="0"] .name')).toHaveText('Christopher A');
  const faces = () =>
    Object.keys(localStorage).flatMap((key) =>
      key.includes('match:') ? JSON.parse(localStorage[key]).seats[0].face : [],
    );
  await moveButton(page, 'draw green').click();
  await expect.poll(async () => new Set(await page.evaluate(faces))).toEqual(new Set(['pirate']));

  await switchTo(
    page,
    recordOf('abra', Array(5).fill('human'), { names: [...'ABCDE'].map((letter) => `Christopher ${letter}`) }),
  );
  for (const letter of 'BCDE') await expect(page.getByText(letter, { exact: true })).toBeInViewport({ ratio: 0.9 });
});
