import { holdFrames, watchFrames } from './helpers/canvas.ts';
import {
  actionButton,
  offeredMoves,
  open,
  openRecord,
  passPauses,
  playMove,
  playToResults,
  press,
  savedRecord,
  savedRecords,
  settle,
  shownScores,
  switchTo,
  waitForStatus,
} from './helpers/page.ts';
import { finished, recordOf } from './helpers/records.ts';
import { expect, test } from './helpers/test.ts';

test.use({ reducedMotion: 'reduce' });

const PAIR = { game: 'abra', seats: 'human,human' };

const storedItems = (page) => page.evaluate(() => ({ ...localStorage }));

async function draw(page, pile) {
  await playMove(page, `draw ${pile}`);
  await waitForStatus(page, 'input');
}

test('a reload mid-animation goes on with the same match, and the bots choose the same', async ({ page }) => {
  const record = recordOf('zoo', ['human', 'easy', 'hard'], { moves: ['draw'] });
  await watchFrames(page);
  await openRecord(page, record);
  await playMove(page, 'claim 1 mouse');
  await passPauses(page);
  const undisturbed = await savedRecord(page);

  await openRecord(page, record, { speed: 'fast' });
  await holdFrames(page);
  await playMove(page, 'claim 1 mouse');
  await page.reload();
  await passPauses(page);
  const { moves } = undisturbed;
  expect(await savedRecords(page)).toMatchObject([{ moves }, { moves }]);
});

test('a reload keeps a deal that the page chose, and the results', async ({ page }) => {
  await open(page, PAIR);
  const { seed } = await savedRecord(page);
  await page.reload();
  await waitForStatus(page, 'input');
  expect(await savedRecords(page)).toMatchObject([{ seed }]);

  await openRecord(page, finished(recordOf('abra', ['human', 'easy']), 2));
  await playToResults(page);
  const scores = await shownScores(page);
  await page.reload();
  expect([await settle(page), await shownScores(page)]).toEqual(['over', scores]);
});

test('two tabs keep their own matches, and share one without a fork', async ({ page, context }) => {
  const other = await context.newPage();
  await open(page, { ...PAIR, seed: 1 });
  await open(other, { ...PAIR, seed: 2 });
  await draw(other, 'red');
  await draw(page, 'green');
  await other.reload();
  await draw(other, 'yellow');
  await draw(page, 'green');
  expect(await savedRecords(page)).toMatchObject([
    { seed: 1, moves: ['draw green', 'draw green'] },
    { seed: 2, moves: ['draw red', 'draw yellow'] },
  ]);

  await open(other);
  await actionButton(other, 'resume').click();
  await draw(other, 'yellow');
  const plates = await other.locator('[data-seat]').allTextContents();
  await expect(page.locator('[data-seat]')).toHaveText(plates);
  await draw(page, 'green');
  expect((await savedRecord(other)).moves).toEqual(['draw green', 'draw green', 'draw yellow', 'draw green']);
});

const STORAGE_FAULTS = {
  denied: () => {
    const get = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get });
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
    };
  },
};

for (const [fault, stage] of Object.entries(STORAGE_FAULTS)) {
  test(`with storage ${fault} the game says that it cannot save, and plays on`, async ({ page }) => {
    await page.addInitScript(stage);
    await openRecord(page, finished(recordOf('zoo', ['human', 'human']), 1));
    await expect(page.getByRole('alert')).toContainText('not letting the game save');
    await page.getByRole('button', { name: 'Dismiss' }).click();
    await actionButton(page, 'pause').click();
    await actionButton(page, 'menu').click();
    await actionButton(page, 'resume').click();
    await passPauses(page);
    await playMove(page, 'call');
    expect(await passPauses(page)).toBe('over');
  });
}

for (const [fault, spoil, cause] of [
  ['cut short', (text) => text.slice(0, -9), 'damaged'],
  ['with an illegal move', (text) => text.replace('draw green', 'take'), 'damaged'],
  ['from a newer release', (text) => text.replace('"format":1', '"format":3'), 'newer release'],
]) {
  test(`a save ${fault} is named and kept, and the game goes on`, async ({ page }) => {
    await open(page, { ...PAIR, seed: 1 });
    await draw(page, 'green');
    const [key, text] = Object.entries(await storedItems(page)).find(([name]) => name.includes(':match:'));
    await page.evaluate((item) => localStorage.setItem(...item), [key, spoil(text)]);
    await page.reload();
    await expect(page.getByRole('alert')).toContainText(new RegExp(`${key}.*${cause}`));
    await settle(page);

    await switchTo(page, recordOf('abra', ['human', 'human']));
    await draw(page, 'red');
    expect(await offeredMoves(page)).toHaveLength(4);
    expect(Object.values(await storedItems(page))).toContain(spoil(text));
  });
}

test('a record that is opened twice is one entry, which says when it was opened and not that it was played', async ({
  page,
}) => {
  const record = finished(recordOf('zoo', ['human', 'easy']));
  await openRecord(page, record);
  await openRecord(page, record);
  await actionButton(page, 'menu').click();
  await press(page, 'matches');
  await page.getByRole('radio', { name: 'Matches' }).click();
  await expect(page.locator('.match-list li')).toHaveText([/^Bluff in Zoo · Record, opened on/]);
});

test('the calendar opens at the month of the last deal played, though a new month has begun', async ({ page }) => {
  const day = {
    format: 1,
    day: '2027-01-31',
    at: 1,
    score: 4,
    place: 1,
    hinted: false,
    emoji: '🟩',
    par: 9,
    margin: 5,
  };
  const result = { format: 1, game: 'zoo', against: 'hard', outcome: 'won', at: 1 };
  const entries = { 'daily:zoo:2027-01-31': day, 'result:zoo-1-023': result };
  await page.clock.setFixedTime(new Date(2027, 1, 1, 0, 5));
  await page.addInitScript((stored) => {
    for (const [key, value] of Object.entries(stored)) localStorage.setItem(`abra-zoo:${key}`, JSON.stringify(value));
  }, entries);
  await open(page);
  await press(page, 'matches');
  await actionButton(page, 'calendar-zoo').click();
  await expect(page.locator('.calendar header')).toContainText('January 2027');
});

test('a language that cannot be fetched is neither left chosen nor stored', async ({ page }) => {
  await open(page);
  await actionButton(page, 'language').click();
  await page.route(/zh-TW/, (route) => route.abort());
  await page.getByRole('button', { name: '繁體中文' }).click();
  await expect(page.getByRole('alert')).toContainText('did not load');
  await expect(page.getByRole('button', { name: 'English' })).toHaveAttribute('aria-current', 'true');
  expect(JSON.stringify(await storedItems(page))).not.toContain('zh-TW');
});
