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
import { finished, recordOf, stateOf } from './helpers/records.ts';
import { expect, test } from './helpers/test.ts';

test.use({ reducedMotion: 'reduce' });

const START = recordOf('zoo', ['human', 'easy', 'easy', 'easy']);
const RECORD = finished(START);
const { scores, winners } = stateOf(RECORD);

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

test('the results put the characters on a podium, give awards, and have one main button', async ({ page }) => {
  await openRecord(page, RECORD);
  expect(await shownScores(page)).toEqual(scores);
  await expect(page.locator('.podium canvas')).toHaveCount(3);
  await expect(page.locator('.podium .winner')).toHaveAttribute('data-seat', String(winners[0]));
  await expect(page.locator('.awards li')).toHaveCount(2);
  await expect(page.locator('.button')).toHaveCount(1);
  for (const action of ['rematch', 'review', 'share', 'download-record', 'menu']) {
    await expect(actionButton(page, action)).toBeVisible();
  }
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
    await expect(page.locator('.outcome').last()).toContainText(words);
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
