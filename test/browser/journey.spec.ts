import { readFile } from 'node:fs/promises';
import { seededRandom } from '../../src/core/random.ts';
import { medium } from '../../src/games/abra/bots/medium.ts';
import { violationsOn } from './helpers/axe.ts';
import { findMisfits } from './helpers/misfits.ts';
import {
  actionButton,
  downloadBy,
  open,
  passPauses,
  playAnyMove,
  playMove,
  playToResults,
  press,
  savedRecord,
  settle,
  waitForStatus,
} from './helpers/page.ts';
import { turnOf } from './helpers/records.ts';
import { expect, test } from './helpers/test.ts';

test.use({ viewport: { width: 360, height: 640 } });

/** `medium` beats Pip on this deal, and meets both feats. */
const WINNING_SEED = 30;

async function expectAccessible(page) {
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
  expect(await page.evaluate(findMisfits)).toEqual([]);
  expect(await violationsOn(page)).toEqual([]);
}

async function importInNewBrowser(page) {
  const buffer = await readFile(await (await downloadBy(page, 'export')).path());
  await page.evaluate(() => localStorage.clear());
  await open(page);
  await press(page, 'matches');
  await expect(page.getByText('Finish a match')).toBeVisible();
  await page.locator('[type="file"]').setInputFiles({ name: 'export.json', mimeType: 'application/json', buffer });
}

test('a table is won, and its stars, habit, trophy and card back are there after a reload and an import', async ({
  page,
}) => {
  await page.addInitScript((seed) => {
    crypto.getRandomValues = (numbers) => numbers.fill(seed);
  }, WINNING_SEED);
  await open(page);
  await press(page, 'journey-abra');
  await expect(page.locator('.habit')).toContainText('Pip: “Hands off green');
  await page.locator('[data-table="2"]').click();
  await expect(actionButton(page, 'play-table')).toBeDisabled();
  await press(page, 'back', 'play-abra', 'skip-lesson');
  await expect(page.locator('.opening-goals')).toContainText('Table 1');
  while ((await passPauses(page)) === 'input') {
    await playMove(page, medium(turnOf(await savedRecord(page)).view, seededRandom(1)));
  }
  await expect(page.locator('[data-reward]')).toHaveText('A new card back Hearts');
  await expect(actionButton(page, 'earned')).toContainText(/\d more/);
  await expectAccessible(page);
  await press(page, 'earned');
  await expect(page.locator('[data-star][data-earned="true"]')).toHaveCount(3);
  await expect(page.locator('[data-reward^="habit"]')).toContainText('on the journey If you begin an exam');
  await expect(page.locator('[data-reward="trophy-firstWin"]')).toBeVisible();
  await expectAccessible(page);
  await press(page, 'trophies');
  await expect(page.locator('[data-trophy="firstWin"]')).toHaveAttribute('data-earned', 'true');
  await press(page, 'continue', 'rewards');
  await expect(page.getByRole('radio', { name: 'Waves' })).toBeDisabled();
  await page.getByRole('radio', { name: 'Hearts' }).check();
  await press(page, 'continue', 'continue', 'next-table');
  await waitForStatus(page, 'input');
  expect(await savedRecord(page)).toMatchObject({ journeyTable: 2, seats: [{}, { name: 'Nibbles', player: 'easy' }] });
  await press(page, 'pause', 'menu');

  async function expectProgress() {
    await expect(actionButton(page, 'play-abra')).toContainText('Table 2 · Nibbles');
    await press(page, 'journey-abra');
    await expect(page.locator('[data-table="1"]')).toHaveAttribute('data-stars', '3');
    await expect(page.locator('[data-table="2"]')).toHaveAttribute('aria-pressed', 'true');
    await press(page, 'rewards');
    await expect(page.getByRole('radio', { name: 'Hearts' })).toBeChecked();
    await press(page, 'continue');
  }
  await page.reload();
  await expectProgress();
  await expectAccessible(page);
  await press(page, 'back');
  await expectAccessible(page);
  expect(await page.locator('.menu').evaluate((menu) => menu.scrollHeight - menu.clientHeight)).toBe(0);

  await press(page, 'matches');
  await expect(page.locator('.trend').nth(1)).toContainText(/^\d+Accuracy/, { timeout: 60_000 });
  await importInNewBrowser(page);
  await expect(page.locator('.standings li')).toContainText(['won 1 of 1']);
  await expect(page.locator('.trend').nth(1)).toContainText('Accuracy');
  await expectAccessible(page);
  await page.getByRole('radio', { name: 'Trophies' }).check();
  await expect(page.locator('[data-trophy="threeStars"]')).toHaveAttribute('data-earned', 'true');
  await press(page, 'continue');
  await expectProgress();
});

test('a daily deal that ends after midnight stays under its date, with its par and its hint', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await page.clock.setSystemTime(new Date(2027, 0, 5, 23, 50));
  await open(page);
  await press(page, 'daily-abra');
  await waitForStatus(page, 'input');
  await playAnyMove(page);
  await open(page);
  await expect(actionButton(page, 'resume')).toContainText('Daily deal');
  await press(page, 'more-abra');
  await expect(actionButton(page, 'daily-abra')).toContainText('under way');
  await actionButton(page, 'daily-abra').click();
  await passPauses(page);
  await press(page, 'hint', 'accept-hint');
  await page.clock.setSystemTime(new Date(2027, 0, 6, 0, 2));
  await playToResults(page);
  await page.reload();
  await settle(page);
  await expect(page.locator('[data-par]')).toContainText('with hints', { timeout: 60_000 });
  await press(page, 'share');
  await expect(page.locator('dialog')).not.toContainText('Today');
  await press(page, 'share-daily');
  await expect(page.locator('textarea')).toHaveValue(
    /^Abra Chadabra · Daily deal of 2027-01-05\n💡 [🌟🐰💨]+\nScore \d+ · Par \d+ · .* · with hints\n[^#]+$/u,
  );
  await press(page, 'continue', 'menu');
  await expect(actionButton(page, 'daily-abra')).toHaveText('Today’s deal one try');

  await press(page, 'matches');
  await importInNewBrowser(page);
  await expect(page.locator('.standings li')).toContainText([/Hard(won 1 of|played) 1/]);
  await press(page, 'calendar-abra');
  await expect(page.locator('[data-day]')).toHaveAccessibleName(/^Jan 5\. place \d\. with hints$/);
  await expectAccessible(page);
  await press(page, 'continue');
  await page.getByRole('radio', { name: 'Matches' }).check();
  await expect(page.locator('.match-list')).toContainText('Daily deal · Jan 5 · with hints');
});

test('a side table opens on the map, plays by its house rule through a reload, and leads back to the road', async ({
  page,
}) => {
  await open(page);
  await page.evaluate(() => localStorage.setItem('abra-zoo:journey:abra', '{"format":1,"reached":3,"stars":[]}'));
  await open(page);
  await press(page, 'journey-abra');
  await expect(page.locator('.side-stop')).toHaveCount(1);
  await page.locator('.side-stop').click();
  await expect(page.locator('.table-card')).toContainText(/The Broom Race.*Peep: “.*12/);
  await expectAccessible(page);
  await press(page, 'play-table');
  await playMove(page, 'draw green');
  await settle(page);
  await page.reload();
  await playToResults(page);
  expect(await savedRecord(page)).toMatchObject({ format: 2, options: { goal: 12 } });
  await expect(page.locator('[data-action="rematch"], [data-action="next-table"]')).toHaveText(/Try again|Pebble/);
});
