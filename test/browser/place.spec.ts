// Back, Forward and a reload, from every kind of place.
import { chooseLanguage } from './helpers/language.ts';
import {
  actionButton,
  addressOf,
  moveButton,
  offeredMoves,
  open,
  openRecord,
  passPauses,
  playMove,
  press,
  savedRecords,
  settle,
  statusOf,
  waitForStatus,
} from './helpers/page.ts';
import { finished, recordOf, recordWhere, turnWhere } from './helpers/records.ts';
import { expect, test } from './helpers/test.ts';

test.use({ reducedMotion: 'reduce' });

const SOLO = recordOf('abra', ['human', 'easy']);

const dialogTitle = (page) => page.locator('dialog[open] h2');

/** A dialog's own button changes the page at once, and the browser's history a moment later. */
const historyCaughtUp = (page) => page.waitForFunction(() => history.state.depth === history.state.steps.length - 1);

test('Back and Forward step through dialogs, a match and the menu, and a reload stays put', async ({ page }) => {
  await open(page, { game: 'abra', seats: 'human,easy', seed: 1 });
  await press(page, 'pause', 'settings');
  await page.reload();
  await expect(dialogTitle(page)).toHaveText('Settings');
  await page.goBack();
  await expect(dialogTitle(page)).toHaveText('Paused');
  await page.goBack();
  await waitForStatus(page, 'input');
  await playMove(page, 'draw green');
  await settle(page);

  // A dialog that was closed by its own button leaves no step behind.
  await press(page, 'log', 'continue');
  await historyCaughtUp(page);
  await page.goBack();
  await waitForStatus(page, 'menu');
  expect(page.url()).not.toContain('game=');
  await page.goForward();
  await waitForStatus(page, 'input');
  expect(await savedRecords(page)).toHaveLength(1);
  await press(page, 'pause', 'menu');
  await historyCaughtUp(page);
  await page.goBack();
  expect(page.url()).toBe('about:blank');
});

test('set-up keeps its names through a reload, and Back leads to the menu', async ({ page }) => {
  await open(page);
  await press(page, 'set-up-zoo');
  await page.getByLabel('Name in seat 1').fill('小美');
  await page.reload();
  await expect(page.getByLabel('Name in seat 1')).toHaveValue('小美');
  await page.goBack();
  await expect(actionButton(page, 'play-zoo')).toBeVisible();
});

test('an embed adds nothing to its host’s history, and keeps its place through a reload', async ({ page, baseURL }) => {
  const body = `<iframe src="${addressOf()}" width="620" height="340"></iframe>`;
  await page.route(`${baseURL}host`, (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto('./host');
  const [, frame] = page.frames();
  const entries = await page.evaluate(() => history.length);
  await press(frame, 'play-abra', 'pause', 'settings');
  await Promise.all([frame.waitForNavigation(), frame.evaluate(() => location.reload())]);
  await expect(dialogTitle(frame)).toHaveText('Settings');
  await press(frame, 'continue', 'menu');
  await waitForStatus(frame, 'menu');
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test('a retry leads back to its review, where it was scrolled to, and untouched is not Continue', async ({ page }) => {
  await openRecord(page, finished({ ...SOLO, seed: 2 }));
  await press(page, 'review');
  const [retry, body] = [actionButton(page, 'retry-moment'), page.locator('.review .sheet-body')];
  await retry.scrollIntoViewIfNeeded({ timeout: 90_000 });
  const scrollTop = () => body.evaluate((element) => Math.round(element.scrollTop));
  const scrolledTo = await scrollTop();
  expect(scrolledTo).toBeGreaterThan(0);
  for (const leave of [() => press(page, 'pause', 'back-to-review'), () => page.goBack()]) {
    await retry.click();
    await waitForStatus(page, 'input');
    await leave();
    await expect.poll(scrollTop).toBe(scrolledTo);
    await historyCaughtUp(page);
  }
  await press(page, 'leave-replay', 'menu');
  await expect(actionButton(page, 'play-abra')).toBeVisible();
  await expect(actionButton(page, 'resume')).toHaveCount(0);
});

test('a result that was not read comes back after a reload, and the menu says who won an unseen end', async ({
  page,
}) => {
  const pair = recordOf('abra', ['human', 'human']);
  const endsExam = ({ move, state, after }) => move === 'take' && after.exam > state.exam;
  await openRecord(page, recordWhere(pair, endsExam));
  await passPauses(page);
  await playMove(page, 'take');
  await waitForStatus(page, 'paused');
  await page.reload();
  await waitForStatus(page, 'paused');
  await expect(page.locator('.mark-sheet')).toBeVisible();

  const { record, move, after } = turnWhere(pair, (turn) => turn.after.winners.length === 1);
  await openRecord(page, record, { speed: 'slow' });
  await passPauses(page);
  await historyCaughtUp(page);
  // Back comes within the click, before any of the end has been shown.
  await moveButton(page, move).evaluate((button) => [button.click(), history.back()]);
  await expect(actionButton(page, 'resume')).toContainText(`${record.seats[after.winners[0]].name} won`);
  await press(page, 'resume');
  while ((await statusOf(page)) !== 'over') await page.keyboard.press('s');
  await press(page, 'menu');
  await expect(actionButton(page, 'resume')).not.toContainText('won');
});

test('a raised potion is still raised after a reload', async ({ page }) => {
  const record = recordWhere(SOLO, ({ isPerson, legal }) => isPerson && legal.includes('potion red'));
  await openRecord(page, record);
  await press(page, 'use-potion');
  const offer = await offeredMoves(page);
  expect(offer).toContain('potion red');
  await page.reload();
  await expect.poll(() => offeredMoves(page)).toEqual(offer);
});

test('what the player chooses outlasts the address’s options, through a reload and Back', async ({ page }) => {
  await open(page, { lang: 'en', speed: 'fast', renderer: 'canvas' });
  await press(page, 'settings');
  await page.getByRole('checkbox', { name: 'Mute' }).uncheck();
  await page.locator('[value="slow"]').check();
  await chooseLanguage(page, 'zh-TW');
  await page.reload();
  await page.goBack();
  await press(page, 'settings');
  await expect(page.locator('[value="slow"]')).toBeChecked();
  await expect(page.getByRole('checkbox', { name: '靜音' })).not.toBeChecked();
});

test('the lesson asks before it interrupts a match, and Continue still finds the match', async ({ page }) => {
  const record = recordWhere(SOLO, (turn) => turn.isPerson && turn.record.moves.length > 3);
  await openRecord(page, record);
  await press(page, 'pause', 'rules', 'lesson');
  await expect(page.getByRole('dialog')).toContainText('This one is saved');
  expect(await statusOf(page)).toBe('paused');
  await press(page, 'lesson');
  await page.locator('[data-pointed]').click();
  await settle(page);
  await press(page, 'pause', 'menu');
  await expect(actionButton(page, 'resume')).toContainText(`${record.moves.length} moves`);
});
