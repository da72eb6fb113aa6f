import { chooseLanguage } from './helpers/language.ts';
import {
  actionButton,
  addressOf,
  fragmentOf,
  moveButton,
  offeredMoves,
  open,
  openRecord,
  passPauses,
  playAnyMove,
  playMove,
  press,
  savedRecord,
  savedRecords,
  settle,
  shownScores,
  statusOf,
  waitForStatus,
} from './helpers/page.ts';
import { finished, recordOf, recordWhere, stateOf, turnOf } from './helpers/records.ts';
import { expect, test } from './helpers/test.ts';

test.use({ reducedMotion: 'reduce' });

const SOLO = ['human', 'easy', 'easy'];
const HAS_SCORES = ({ state, isPerson }) => isPerson && Math.max(...state.scores) > 0;

const savedMoves = async (page) => (await savedRecord(page)).moves;
const tailOf = (page) => page.url().replace(/^[^?#]*/, '');

test('the page works from a sub-path, asks nothing of outside, and keeps its seed out of the address', async ({
  page,
  baseURL,
}) => {
  const folder = `${baseURL}games/abra/`;
  const strays = [];
  await page.context().route('**', async (route) => {
    const url = route.request().url();
    if (url.startsWith(folder)) return route.continue({ url: url.replace(folder, baseURL) });
    strays.push(url);
    return route.abort();
  });
  await page.goto(folder + addressOf({ game: 'zoo', colour: 'red', mute: null }));
  await waitForStatus(page, 'input');
  await playAnyMove(page);
  await settle(page);

  const { seats, seed } = await savedRecord(page);
  expect(seats.map(({ player }) => player === 'human')).toEqual([true, false, false]);
  expect(page.url()).not.toContain(String(seed));
  expect(strays).toEqual([]);
  const keys = await page.evaluate(() => [...Object.keys(localStorage), ...Object.keys(sessionStorage)]);
  expect(keys.filter((key) => !key.startsWith('abra-zoo:'))).toEqual([]);
});

test('a bad address shows its cause over the menu, in the page’s language, and costs no save', async ({ page }) => {
  const record = recordWhere(recordOf('zoo', SOLO), HAS_SCORES);
  await openRecord(page, record);
  await page.evaluate((hash) => location.assign(hash), fragmentOf({ ...record, moves: ['call'] }));
  await waitForStatus(page, 'menu');
  await expect(page.getByRole('alert')).toContainText('Move 1, "call", is illegal');

  expect(await open(page, { game: 'abra', seats: 'human', lang: 'zh-TW' })).toBe('menu');
  await expect(page.getByRole('alert')).toContainText('2 到 5 個座位');
  expect(await savedRecords(page)).toMatchObject([record]);
});

test('a changed fragment opens at once, and the match that it replaces is kept', async ({ page }) => {
  const [zoo, abra] = ['zoo', 'abra'].map((game) => recordWhere(recordOf(game, SOLO), HAS_SCORES));
  await openRecord(page, zoo);
  expect(await shownScores(page)).toEqual(stateOf(zoo).scores);
  await page.evaluate((hash) => location.replace(hash), fragmentOf(abra));
  await expect(page.locator('.table.theme-abra')).toBeVisible();
  await waitForStatus(page, 'input');
  expect(await shownScores(page)).toEqual(stateOf(abra).scores);

  await actionButton(page, 'pause').click();
  await actionButton(page, 'menu').click();
  await waitForStatus(page, 'menu');
  expect(tailOf(page)).toBe('?speed=instant&mute=1');
  await page.reload();
  expect(await settle(page)).toBe('menu');
  await page.locator('.theme-zoo [data-action="resume"]').click();
  await waitForStatus(page, 'input');
  expect(await shownScores(page)).toEqual(stateOf(zoo).scores);
  expect(await savedRecords(page)).toMatchObject([abra, zoo]);
});

test('a rematch seats the same players anew, deals anew, and cleans the address', async ({ page }) => {
  const record = finished(recordOf('abra', SOLO));
  expect(await openRecord(page, record, { game: 'zoo', seed: 3, lang: 'en' })).toBe('over');
  expect(await shownScores(page)).toEqual(stateOf(record).scores);
  await actionButton(page, 'rematch').click();
  await waitForStatus(page, 'input');

  const { game, seats, seed } = await savedRecord(page);
  expect([game, new Set(seats)]).toEqual(['abra', new Set(record.seats)]);
  expect(seats[0]).not.toEqual(record.seats[0]);
  expect(seed).not.toBe(record.seed);
  expect(tailOf(page)).toBe('?speed=instant&mute=1&lang=en');
});

test('a shared win names no one winner, and marks each', async ({ page }) => {
  const isShared = ({ after }) => after.winners.length > 1;
  const { seed } = recordWhere(recordOf('zoo', ['human', 'human', 'human', 'human', 'human', 'human']), isShared);
  const record = finished(recordOf('zoo', Array(6).fill('human'), { seed }));
  await openRecord(page, record);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('A shared win!');
  await expect(page.locator('.ranking .winner .place')).toHaveText(stateOf(record).winners.map(() => '1'));
});

test('one click from the menu starts the lesson, against one rival', async ({ page }) => {
  for (const game of ['abra', 'zoo']) {
    expect(await open(page)).toBe('menu');
    await actionButton(page, `play-${game}`).click();
    await waitForStatus(page, 'input', 'paused');
    await expect(page.locator(`.theme-${game} [data-seat]`)).toHaveCount(2);
  }
});

test('set-up seats any mix in any order, within the game’s limits, and remembers it', async ({ page }) => {
  await open(page);
  await press(page, 'set-up-abra');
  await page.getByLabel('Name in seat 1').fill('小美');
  for (const _ of [4, 5]) await actionButton(page, 'add-seat').click();
  await expect(actionButton(page, 'add-seat')).toBeDisabled();
  await page.getByLabel('Who sits in seat 2').selectOption('hard');
  await page.getByLabel('Who sits in seat 3').selectOption('human');
  await page.getByLabel('Name in seat 3').pressSequentially('Lis 1');
  await page.getByLabel('Move Lis 1 up').click();
  const removals = page.getByRole('button', { name: /^Remove/ });
  await removals.last().click();
  await actionButton(page, 'start').click();
  await waitForStatus(page, 'input');
  const seats = [{ name: '小美', player: 'human' }, { name: 'Lis 1', player: 'human' }, { player: 'hard' }, {}];
  expect(await savedRecord(page)).toMatchObject({ game: 'abra', seats });

  await open(page);
  await press(page, 'set-up-abra');
  await expect(page.getByLabel('Name in seat 2')).toHaveValue('Lis 1');
  for (const _ of [4, 3]) await removals.last().click();
  await expect(removals.last()).toBeDisabled();
});

test('a card from the hand is only picked, until a claim makes both moves', async ({ page }) => {
  const record = recordOf('zoo', ['human', 'human'], { moves: ['draw', 'claim 1 lion'] });
  const [first, second] = turnOf(record).legal;
  await openRecord(page, record);
  await passPauses(page);
  const offer = await offeredMoves(page);
  for (const card of [first, first, first, second]) await playMove(page, card);
  await expect(page.locator('[data-move][aria-pressed="true"]')).toHaveAttribute('data-move', second);
  expect([await statusOf(page), await offeredMoves(page), await savedMoves(page)]).toEqual([
    'input',
    offer,
    record.moves,
  ]);

  await actionButton(page, 'raise-more').dblclick();
  await playMove(page, 'claim 4 mouse');
  await passPauses(page);
  await playMove(page, (await offeredMoves(page))[0]);
  await playMove(page, 'draw');
  await waitForStatus(page, 'input');
  await playMove(page, 'claim 4 fox');
  await passPauses(page);
  await playMove(page, (await offeredMoves(page))[0]);
  await playMove(page, 'call');
  await waitForStatus(page, 'paused');
  expect((await savedMoves(page)).slice(2)).toEqual([second, 'claim 4 mouse', 'draw', 'claim 4 fox', 'call']);
});

test('the status leaves `input` within the click, and a double click is one move', async ({ page }) => {
  await open(page, { game: 'abra', seats: 'human,human', seed: 1 });
  const statusAfterClick = (button) => {
    button.click();
    return document.querySelector('main').dataset.status;
  };
  expect(await moveButton(page, 'draw green').evaluate(statusAfterClick)).toBe('busy');
  await waitForStatus(page, 'input');
  await moveButton(page, 'draw green').dblclick();
  await waitForStatus(page, 'input');
  expect(await savedMoves(page)).toEqual(['draw green', 'draw green']);
  await playMove(page, 'draw yellow');
  await settle(page);
  expect(await savedMoves(page)).toEqual(['draw green', 'draw green', 'draw yellow']);
});

test('a paused page has one `continue` button, and no move on offer', async ({ page }) => {
  await open(page, { game: 'zoo', seats: 'human,human', seed: 1 });
  for (const behind of ['the curtain', 'a turn']) {
    await actionButton(page, 'pause').click();
    await expect(page.getByRole('dialog')).toBeVisible();
    const proceed = page.locator('[data-action="continue"]');
    expect([await statusOf(page), await proceed.count(), await offeredMoves(page)], behind).toEqual(['paused', 1, []]);
    await proceed.click();
    await passPauses(page);
  }
});

test.describe('in a Taiwanese browser', () => {
  test.use({ locale: 'zh-TW' });

  test('the page is in Chinese, and can be switched mid-match for good', async ({ page }) => {
    const record = recordWhere(recordOf('zoo', SOLO), (turn) => HAS_SCORES(turn) && turn.legal.includes('call'));
    await openRecord(page, record);
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh-TW');
    await expect(moveButton(page, 'call')).toContainText('喊抓');
    const offer = await offeredMoves(page);

    await actionButton(page, 'pause').click();
    await actionButton(page, 'settings').click();
    await chooseLanguage(page, 'en');
    expect(await passPauses(page)).toBe('input');
    for (const _ of ['switched', 'reloaded']) {
      await expect(page.locator('html')).toHaveAttribute('lang', 'en');
      expect(await page.locator('main').textContent()).not.toMatch(/\p{Script=Han}/u);
      expect(await offeredMoves(page)).toEqual(offer);
      await page.reload();
      await waitForStatus(page, 'input');
    }
  });
});
