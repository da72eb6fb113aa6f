import { violationsOn } from './helpers/axe.ts';
import { findMisfits } from './helpers/misfits.ts';
import { actionButton, open, playToResults, press, savedRecord, savedRecords, settle } from './helpers/page.ts';
import { expectCalmResults } from './helpers/results.ts';
import { expect, test } from './helpers/test.ts';

test.use({ viewport: { width: 360, height: 640 } });

/** A finished journey, one rated win, and two even matches with hints, so that the one after next has a house rule. */
function storeHistory() {
  const store = (key, value) => localStorage.setItem(`abra-zoo:${key}`, JSON.stringify({ format: 1, ...value }));
  const stars = Array.from({ length: 12 }, (_, index) => ({ table: index + 1, name: 'win', at: 1 }));
  store('journey:abra', { reached: 13, stars });
  store('result:abra-1-01', { game: 'abra', against: 'easy', outcome: 'won', at: 1 });
  for (const at of [2, 3])
    store(`result:abra-${at}-01`, { game: 'abra', against: 'easy', outcome: 'won', at, evenMatch: true, hinted: true });
}

test('after the journey Play deals an even match, which moves the rating and leads to the next', async ({ page }) => {
  await page.addInitScript(() => {
    let seed = 100;
    crypto.getRandomValues = (numbers) => numbers.fill(++seed);
  });
  await open(page);
  await page.evaluate(storeHistory);
  await open(page);
  await expect(actionButton(page, 'play-abra')).toContainText('Even match');
  await actionButton(page, 'play-abra').dblclick();
  await expect(page.locator('.opening-goals')).toContainText(
    /Even match · .*Provisional rating 1148\s+Next to reach: Medium bots, at 1240/,
  );
  const { seats, seed } = await savedRecord(page);
  await page.reload();
  await playToResults(page);
  expect(await savedRecords(page)).toMatchObject([{ seats, seed, over: true }]);

  const line = page.locator('.results .rating-line');
  await expect(line).toContainText(/Provisional rating \d+ [+−]\d+/);
  const rating = Number(await line.getAttribute('data-rating'));
  await expect(line.locator('.change')).toHaveText(rating > 1148 ? `+${rating - 1148}` : `−${1148 - rating}`);
  await expectCalmResults(page, 'next-table');
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
  expect([await page.evaluate(findMisfits), await violationsOn(page)]).toEqual([[], []]);

  await press(page, 'next-table');
  await expect(page.locator('.opening-goals')).toContainText('A match with a house rule is not rated.');
  expect(Object.keys((await savedRecord(page)).options)).toHaveLength(1);
  await settle(page);
  await page.goBack();
  await press(page, 'matches');
  await expect(page.locator('.trend').first()).toContainText(`${rating}Provisional rating2 rated matches`);
});
