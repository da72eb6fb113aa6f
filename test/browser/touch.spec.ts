// Runs of real taps at normal speed, across every change of turn.
import {
  actionButton,
  centreOf,
  moveButton,
  open,
  openRecord,
  press,
  savedRecord,
  statusOf,
  waitForStatus,
} from './helpers/page.ts';
import { recordOf, recordWhere, turnWhere } from './helpers/records.ts';
import { expect, test } from './helpers/test.ts';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, reducedMotion: 'reduce' });

const NORMAL = { speed: 'normal' };
const GAP_MS = 700;
const PAIR = ['human', 'human'];

const movesMade = async (page) => (await savedRecord(page)).moves;
const curtain = (page) => page.locator('.curtain');
const waiting = (page) => page.locator('[data-waiting]');

/** Taps one spot until the table waits for a person again, and twice more. The page's clock is then left stopped. */
async function tapInRun(page, spot) {
  // Stopped, so that the page sees the same gaps on a slow machine.
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
  for (let taps = 0, atRest = 0; atRest < 2; taps++) {
    expect(taps, 'taps before the table came to rest').toBeLessThan(40);
    if (taps > 0 && ((await statusOf(page)) !== 'busy' || (await waiting(page).count()) > 0)) atRest++;
    await page.touchscreen.tap(...spot);
    await Promise.all([page.clock.fastForward(GAP_MS), page.waitForTimeout(GAP_MS / 2)]);
  }
}

test.beforeEach(({ page }) => page.clock.install());

/** Where the curtain's button will be. */
async function openAndLift(page, record) {
  await openRecord(page, record, NORMAL);
  const spot = await centreOf(actionButton(page, 'continue'));
  await actionButton(page, 'continue').press('Enter');
  await waitForStatus(page, 'input');
  return spot;
}

test('taps that hurry the bots leave the next person’s curtain down, and then one tap lifts it', async ({ page }) => {
  const table = recordOf('zoo', ['human', 'easy', 'easy', 'human', 'human', 'human'], { seed: 7, moves: ['draw'] });
  const spot = await openAndLift(page, table);
  await moveButton(page, 'claim 1 mouse').press('Enter');
  await tapInRun(page, spot);
  await expect(curtain(page)).toBeVisible();
  expect([await statusOf(page), await actionButton(page, 'continue').count()]).toEqual(['busy', 0]);
  await page.touchscreen.tap(...spot);
  await expect(page.getByText('Wait a moment')).toBeVisible();

  await page.clock.resume();
  await waitForStatus(page, 'paused');
  await expect(page.getByText('Wait a moment')).toHaveCount(0);
  await page.touchscreen.tap(...spot);
  await expect(curtain(page)).toBeHidden();
});

test('a run of Enter presses leaves the next person’s curtain down, until it stops', async ({ page }) => {
  await openAndLift(page, recordOf('zoo', PAIR, { moves: ['draw'] }));
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
  await moveButton(page, 'claim 1 mouse').press('Enter');
  await actionButton(page, 'skip').dispatchEvent('click');
  await expect(curtain(page).locator('button')).toBeFocused();
  for (const key of ['Enter', 'Space']) {
    await page.clock.fastForward(GAP_MS);
    await page.keyboard.press(key);
  }
  await expect(curtain(page)).toBeVisible();

  await page.clock.fastForward(2 * GAP_MS);
  await page.keyboard.press('Enter');
  await expect(curtain(page)).toBeHidden();
});

test('taps on a curtain lift it and make no move, and a press elsewhere is taken at once', async ({ page }) => {
  const record = recordOf('zoo', PAIR, { moves: ['draw', 'claim 1 lion'] });
  await openRecord(page, record, NORMAL);
  await tapInRun(page, await centreOf(actionButton(page, 'continue')));
  await expect(curtain(page)).toBeHidden();
  await expect(page.locator('[aria-pressed="true"]')).toHaveCount(0);
  expect(await movesMade(page)).toEqual(record.moves);

  await page.touchscreen.tap(...(await centreOf(moveButton(page, 'draw'))));
  await expect.poll(() => movesMade(page)).toEqual([...record.moves, 'draw']);
});

test('taps on a pile draw one card, and not the next person’s', async ({ page }) => {
  await openRecord(page, recordOf('abra', PAIR), NORMAL);
  await tapInRun(page, await centreOf(moveButton(page, 'draw green')));
  expect(await movesMade(page)).toEqual(['draw green']);
});

test('taps on “Next round” end the round, and make no move in the next', async ({ page }) => {
  const isCall = ({ move, isPerson, after }) => move === 'call' && isPerson && after.toAct !== null;
  const { record } = turnWhere(recordOf('zoo', PAIR), isCall);
  await openAndLift(page, record);
  await moveButton(page, 'call').press('Enter');
  while ((await statusOf(page)) !== 'paused') await page.keyboard.press('s');
  await tapInRun(page, await centreOf(actionButton(page, 'continue')));
  await expect(curtain(page)).toBeVisible();
  expect(await movesMade(page)).toEqual([...record.moves, 'call']);
});

test('taps on the bulb only warn of what a hint would cost, until the player agrees', async ({ page }) => {
  await open(page, NORMAL);
  await press(page, 'daily-abra');
  await waitForStatus(page, 'input');
  await tapInRun(page, await centreOf(actionButton(page, 'hint')));
  await expect(page.getByRole('alert')).toContainText('earns no medal');
  expect((await savedRecord(page)).hinted).toBeUndefined();
  await page.clock.resume();
  await actionButton(page, 'accept-hint').tap();
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect((await savedRecord(page)).hinted).toBe(true);
});

test('a tap on an explanation closes it, and presses nothing beneath it', async ({ page }) => {
  await open(page, { game: 'abra', seats: 'human,human', seed: 1 });
  const [x, y] = await centreOf(moveButton(page, 'draw green'));
  const touches = await page.context().newCDPSession(page);
  await touches.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
  const tip = page.getByRole('tooltip');
  await expect(tip).toBeVisible();
  await touches.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  // Where it lies differs from one layout to the next, so it is put over a pile.
  const pile = await moveButton(page, 'draw red').boundingBox();
  await tip.evaluate(({ style }, { x, y }) => Object.assign(style, { left: `${x}px`, top: `${y}px` }), pile);
  await tapInRun(page, [pile.x + 20, pile.y + 20]);
  await expect(tip).toBeHidden();
  expect(await movesMade(page)).toEqual([]);
});

test('a slow double tap that closes a dialog does not press the picture behind it', async ({ page }) => {
  await open(page, NORMAL);
  // The page's timers run on, but its taps are timed by the test, however slow the machine is.
  await page.evaluate(() => Object.defineProperty(MouseEvent.prototype, 'timeStamp', { get: () => 0 }));
  await actionButton(page, 'language').tap();
  await expect(actionButton(page, 'language-ko')).toBeVisible();
  await page
    .getByRole('dialog')
    .evaluate((dialog) => Promise.allSettled(dialog.getAnimations().map(({ finished }) => finished)));
  const spot = await centreOf(actionButton(page, 'language-ko'));
  await page.touchscreen.tap(...spot);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.locator('html')).toHaveAttribute('lang', 'ko');
  expect(await page.evaluate(([x, y]) => document.elementFromPoint(x, y).className, spot)).toBe('cast');
  // Too slow for the browser to call it a double tap.
  await page.waitForTimeout(500);
  await page.touchscreen.tap(...spot);
  expect(await page.evaluate(() => history.state.steps.map(({ name }) => name))).toEqual(['menu']);
});

test('a dialog opens once, though its button is pressed again while it is fetched', async ({ page }) => {
  await open(page);
  await actionButton(page, 'language').evaluate((globe) => {
    for (const _ of ['press', 'again']) globe.click();
  });
  await expect(page.getByRole('dialog')).toBeVisible();
  expect(await page.evaluate(() => history.state.steps.map(({ name }) => name))).toEqual(['menu', 'language']);
});

test('at instant speed, a move is on offer again at once', async ({ page }) => {
  await open(page, { game: 'abra', seats: 'human,human', seed: 1 });
  await moveButton(page, 'draw green').tap();
  await expect.poll(() => movesMade(page)).toEqual(['draw green']);
  expect(await waiting(page).count()).toBe(0);
});

test('a pause, a hidden tab and a button each cover the hand again', async ({ page }) => {
  const record = recordWhere(recordOf('zoo', PAIR), ({ legal }) => legal.includes('call'));
  await openRecord(page, record);
  const setHidden = (value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };
  for (const [cover, undo] of [
    [() => actionButton(page, 'cover').click(), () => {}],
    [() => actionButton(page, 'pause').click(), () => actionButton(page, 'unpause').click()],
    [() => page.evaluate(setHidden, true), () => page.evaluate(setHidden, false)],
  ]) {
    await actionButton(page, 'continue').click();
    await expect(page.locator('.hand-card')).not.toHaveCount(0);
    await cover();
    await expect(page.locator('.hand-card')).toHaveCount(0);
    await undo();
    await expect(curtain(page)).toBeVisible();
  }
});
