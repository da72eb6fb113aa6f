import { findMisfits } from './helpers/misfits.ts';
import {
  actionButton,
  fragmentOf,
  open,
  openRecord,
  playToResults,
  savedRecord,
  shownScores,
  waitForStatus,
} from './helpers/page.ts';
import { finished, recordOf, stateOf, turnWhere } from './helpers/records.ts';
import { expectCalmResults } from './helpers/results.ts';
import { expect, test } from './helpers/test.ts';

test.use({ reducedMotion: 'reduce' });

const START = recordOf('zoo', ['human', 'easy', 'easy', 'easy']);
const RECORD = finished(START);
const { scores } = stateOf(RECORD);

/** Stands in for the share sheet and the clipboard. Each is there only if it is named. */
function offer(ways) {
  window.handed = [];
  const way = (name) => (ways.includes(name) ? async (what) => void window.handed.push([name, what]) : undefined);
  Object.defineProperty(navigator, 'share', { value: way('sheet') });
  Object.defineProperty(navigator, 'clipboard', { value: { writeText: way('clipboard') } });
}

async function share(page, action) {
  await actionButton(page, action).click();
  await page.waitForFunction(() => window.handed.length > 0);
  return page.evaluate(() => window.handed.pop());
}

/** Opens a finished record as if it had been played as another kind of match. */
async function openAs(page, record, kind) {
  await openRecord(page, record);
  await page.evaluate((marks) => {
    const key = Object.keys(localStorage).find((name) => name.startsWith('abra-zoo:match:'));
    localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage.getItem(key)), ...marks }));
  }, kind);
  await page.reload();
  await waitForStatus(page, 'over');
}

const endedSo = (game, players, isWanted) => {
  const { record, move } = turnWhere(recordOf(game, players), ({ after }) => after.toAct === null && isWanted(after));
  return { ...record, moves: [...record.moves, move] };
};
const WON = endedSo('abra', ['human', 'easy'], ({ winners }) => String(winners) === '0');
const LOST = endedSo('zoo', ['human', 'easy'], ({ winners }) => String(winners) === '1');

test('every kind of match ends on one reward, one main button and four quiet ones', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const [record, kind, main, reward] of [
    [WON, { journeyTable: 2 }, 'next-table', /^(stars|back)/],
    [LOST, { journeyTable: 2 }, 'rematch', /^(stars|award-0)/],
    [WON, { origin: 'lesson' }, 'next-table', /^(stars|back)/],
    [WON, { origin: 'daily', day: '2027-01-05' }, 'share', /^daily/],
    [WON, {}, 'rematch', /^rival/],
    [LOST, { toBeat: 5 }, 'rematch', /^challenge/],
    [finished(recordOf('zoo', Array(6).fill('human'))), {}, 'rematch', /^award/],
    [finished(recordOf('abra', Array(5).fill('easy'))), {}, 'rematch', /^award/],
  ]) {
    await openAs(page, record, kind);
    await expect(page.locator('[data-reward]')).toHaveAttribute('data-reward', reward);
    await expectCalmResults(page, main);
    expect(await shownScores(page)).toEqual(stateOf(record).scores);
    expect(await page.evaluate(findMisfits)).toEqual([]);
    await page.evaluate(() => localStorage.clear());
  }
});

test('a win in free play brings a stronger rival, who waits in the list through a reload', async ({ page }) => {
  await openRecord(page, WON);
  await expect(page.locator('.podium .winner')).toHaveAttribute('data-seat', '0');
  // The second of two is last, and gets no silver.
  await expect(page.locator('.podium .place-2 .step')).toHaveCSS('background-color', 'rgb(185, 168, 220)');
  await actionButton(page, 'earned').press('Enter');
  await page.reload();
  await expect(page.locator('dialog [data-reward]')).toContainText(['A stronger rival', /Narrowest escape|Best exam/]);
  await actionButton(page, 'next-rival').click();
  await waitForStatus(page, 'input');
  expect((await savedRecord(page)).seats.map(({ player }) => player)).toEqual(['human', 'medium']);
});

test('a retry ends as calmly, and leads back to its review', async ({ page }) => {
  await openRecord(page, LOST);
  await actionButton(page, 'review').click();
  await actionButton(page, 'retry-moment').click({ timeout: 90_000 });
  await playToResults(page);
  await expectCalmResults(page, 'back-to-review');
});

test('a challenge goes by the share sheet, says which way is better, and ends by saying who won it', async ({
  page,
}) => {
  await page.addInitScript(offer, ['sheet', 'clipboard']);
  await openRecord(page, RECORD);
  await actionButton(page, 'share').click();
  const [way, { url }] = await share(page, 'share-challenge');
  expect(way).toBe('sheet');
  await expect(page.locator('dialog')).not.toContainText(/http|"moves"/);
  await expect(page.locator('textarea')).toHaveCount(0);

  await page.goto(url);
  await waitForStatus(page, 'input');
  expect(await savedRecord(page)).toMatchObject({ seed: RECORD.seed, moves: [] });
  await expect(page.locator('h1')).toHaveText(`Beat ${scores[0]}: lower wins`);
  for (const [beat, words] of [
    [scores[0] + 1, 'You win the challenge'],
    [scores[0], 'The challenge is a tie'],
  ]) {
    await openRecord(page, RECORD, { beat });
    await expect(page.locator('[data-reward]')).toContainText(words);
  }
});

test('without a share sheet a link is copied, and a retry’s score is no challenge', async ({ page }) => {
  await page.addInitScript(offer, ['clipboard']);
  const nearEnd = finished(START, 1);
  await open(page, {}, fragmentOf(nearEnd, 'replay'));
  await page.getByRole('slider').press('End');
  await actionButton(page, 'play-on').click();
  await playToResults(page);
  expect((await savedRecord(page)).seats[0].name, 'the viewer plays as themselves').toBe('You');
  await actionButton(page, 'share').click();
  expect(await share(page, 'share-challenge')).toEqual(['clipboard', expect.stringMatching(/^http[^?]+#match=1\./)]);
  await expect(page.getByText('Copied')).toBeVisible();
});

test('where copying is blocked too, the link is shown, selected', async ({ page }) => {
  await page.addInitScript(offer, []);
  await openRecord(page, RECORD);
  for (const action of ['share', 'share-replay']) await actionButton(page, action).click();
  await expect(page.locator('textarea')).toBeFocused();
  const link = await page.locator('textarea').inputValue();
  await page.goto(`${link}).`);
  await waitForStatus(page, 'replay');
  await page.goto(link.slice(0, -20));
  await expect(page.getByRole('alert')).toContainText('cut short');
});
