import { readFile } from 'node:fs/promises';
import { violationsOn } from './helpers/axe.ts';
import { findMisfits } from './helpers/misfits.ts';
import {
  actionButton,
  downloadBy,
  fragmentOf,
  open,
  openRecord,
  playMove,
  press,
  savedRecord,
  waitForStatus,
} from './helpers/page.ts';
import { finished, recordOf } from './helpers/records.ts';
import { expect, test } from './helpers/test.ts';

test.use({ reducedMotion: 'reduce' });

const [PHONE, WIDE] = [
  { width: 360, height: 640 },
  { width: 1024, height: 576 },
];
const readJson = async (path) => JSON.parse(await readFile(new URL(path, import.meta.url), 'utf8'));
const verdict = (page) => page.locator('[data-verdict]');

async function expectAccessible(page) {
  expect(await page.evaluate(findMisfits)).toEqual([]);
  expect(await violationsOn(page)).toEqual([]);
}

async function openReview(page) {
  await press(page, 'review');
  const accuracy = await page.locator('[data-accuracy]').getAttribute('data-accuracy', { timeout: 90_000 });
  const card = page.locator('.choice-card').first();
  return { accuracy: Number(accuracy), card, moveCount: Number(/Move (\d+)/.exec(await card.innerText())[1]) - 1 };
}

const expectReplayAt = (page, moveCount) =>
  expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', new RegExp(`^Move ${moveCount} of`));

test('the careless match gets a poor review beside its replay, with every choice on the bar', async ({ page }) => {
  await page.setViewportSize(WIDE);
  const record = await readJson('../fixtures/zoo-careless.json');
  await openRecord(page, record);
  const { accuracy, card, moveCount } = await openReview(page);
  expect(accuracy).toBeLessThanOrEqual(70);
  await expect(card).toContainText('A blunder');
  await expect(card.getByRole('img')).toBeVisible();
  await expectReplayAt(page, moveCount);
  await expect(page.locator('.prompt')).toContainText('Better:');
  const tally = (await page.locator('.accuracy li').allInnerTexts()).map((line) => Number.parseInt(line, 10));
  await expect(page.locator('.choice-marks i')).toHaveCount(tally.reduce((total, count) => total + count));
  await expect(page.getByText('Who bluffed')).toHaveCount(1);
  await expectAccessible(page);

  await card.locator('[data-action="retry-moment"]').click();
  await waitForStatus(page, 'input');
  expect((await savedRecord(page)).moves).toEqual(record.moves.slice(0, moveCount));
});

test('on a phone the replay is one step inside the review, and a mistake comes back until it is put right', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  const record = finished(recordOf('abra', ['easy', 'human'], { seed: 2 }));
  await openRecord(page, record);
  const { card, moveCount } = await openReview(page);
  await expectAccessible(page);
  await card.locator('[data-action="see-moment"]').click();
  await expectReplayAt(page, moveCount);
  await expect(page.locator('.plate.own')).toHaveAttribute('data-seat', '1');
  await page.goBack();
  await expect(card).toContainText(`Move ${moveCount + 1}`);
  await press(page, 'leave-replay', 'menu', 'puzzles-abra');

  await expect(actionButton(page, 'own-mistakes')).toContainText('(2)');
  const [first, second] = await page.evaluate(() => JSON.parse(localStorage['abra-zoo:puzzles:abra']).mistakes);
  await press(page, 'own-mistakes');
  await waitForStatus(page, 'input');
  await playMove(page, record.moves[moveCount]);
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'wrong');
  await expect(page.locator('.prompt')).toHaveCount(0);
  const rival = await page.locator('.plate.rival').first().boundingBox();
  expect((await verdict(page).boundingBox()).y).toBeGreaterThan(rival.y + rival.height);
  await press(page, 'show-answer');
  await waitForStatus(page, 'input');
  await playMove(page, first.answer[0]);
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'found');

  for (const { answer } of [second, first]) {
    await press(page, 'continue');
    await expect(verdict(page)).toHaveCount(0);
    await waitForStatus(page, 'input');
    await playMove(page, answer[0]);
    await expect(verdict(page)).toHaveAttribute('data-verdict', 'solved');
  }
  await press(page, 'continue');
  await expect(page.getByText('will come back here')).toBeVisible();
});

test('a shared replay gives nothing away until its review is asked for, and calls a shared win one', async ({
  page,
}) => {
  await open(page, {}, fragmentOf(await readJson('../fixtures/abra-shared-win.json'), 'replay'));
  await expect(page.locator('.choice-marks i, [data-accuracy]')).toHaveCount(0);
  await openReview(page);
  await expect(page.locator('.chances')).toContainText('A shared win for Mei and Ben');
  await page.getByLabel('Whose choices').selectOption('1');
  await press(page, 'watch-replay');
  await expect(page.locator('.plate.own')).toHaveAttribute('data-seat', '1');
});

test('the piles’ tags stay apart on the narrow table beside a review', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await open(page, {}, fragmentOf(recordOf('abra', ['human', 'easy'], { moves: ['draw green'] }), 'replay'));
  await press(page, 'review');
  await expect(page.locator('.review-side')).toBeVisible();
  const gapsIn = (tags) => {
    const boxes = tags.map((tag) => tag.getBoundingClientRect());
    return boxes.slice(1).map(({ left }, index) => left - boxes[index].right > 4);
  };
  await expect.poll(() => page.locator('.pile-tag').evaluateAll(gapsIn)).toEqual([true, true, true]);
});

test('a solved puzzle is still solved after a reload, and after an export and an import', async ({ page }) => {
  await page.setViewportSize(PHONE);
  const [{ answer }] = await readJson('../../src/games/zoo/puzzles.json');
  const solved = page.getByRole('button', { name: 'Puzzle 1, solved' });
  await open(page);
  await press(page, 'puzzles-zoo', 'next-puzzle');
  await waitForStatus(page, 'input');
  for (const move of answer) await playMove(page, move);
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'solved');
  await expect(verdict(page)).toContainText('Next best:');
  await press(page, 'back');
  await page.waitForFunction(() => history.state.depth === 1);
  await page.reload();
  await expect(solved).toBeVisible();
  await expectAccessible(page);

  await press(page, 'back', 'matches');
  const buffer = await readFile(await (await downloadBy(page, 'export')).path());
  await page.evaluate(() => localStorage.clear());
  await open(page);
  await press(page, 'puzzles-zoo');
  await expect(page.getByRole('button', { name: 'Puzzle 1', exact: true })).toBeVisible();
  await press(page, 'back', 'matches');
  await page.locator('[type="file"]').setInputFiles({ name: 'export.json', mimeType: 'application/json', buffer });
  await expect(page.getByRole('alert')).toBeVisible();
  await open(page);
  await press(page, 'puzzles-zoo');
  await expect(solved).toBeVisible();
});
