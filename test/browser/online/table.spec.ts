import { startProxy } from '../../../scripts/harness/tcp-proxy.ts';
import { createTable, joinTable } from '../../../src/online/index.ts';
import { TIMES } from '../../../src/server/limits.ts';
import { findMisfits } from '../helpers/misfits.ts';
import { actionButton, moveButton, offeredMoves, open, statusOf, waitForStatus } from '../helpers/page.ts';
import { expect } from '../helpers/test.ts';
import { chooseOption, codeOn, hostTable, QUICK, sitDown, test } from './devices.ts';

const seatRows = (page) => page.locator('.table-seats li');

const PHONE_SIZES = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
];

/** Runs in the page: the plates, buttons and other placed parts of the table that lie under a label. */
function coveredBy(label) {
  const { left, right, top, bottom } = label.getBoundingClientRect();
  return [...document.querySelectorAll('.table :is(button, [data-seat], [style*="left"])')]
    .filter((part) => {
      const other = part.getBoundingClientRect();
      const meets = other.left < right && other.right > left && other.top < bottom && other.bottom > top;
      return meets && part.textContent !== '' && !part.contains(label);
    })
    .map((part) => part.outerHTML);
}

test('every control of a lobby is whole on a small screen, from one seat to six', async ({ page }) => {
  await open(page);
  await hostTable(page, 'zoo');
  for (let seats = 1; seats <= 6; seats++) {
    if (seats > 1) await actionButton(page, 'add-medium').click();
    await expect(seatRows(page)).toHaveCount(seats);
    for (const size of [PHONE_SIZES[0], { width: 836, height: 470 }]) {
      await page.setViewportSize(size);
      const hiddenHeight = () => page.locator('.sheet-body').evaluate((body) => body.scrollHeight - body.clientHeight);
      await expect.poll(hiddenHeight, `${seats} seats at ${size.width}`).toBe(0);
      expect(await page.evaluate(findMisfits)).toEqual([]);
    }
  }
  await expect(page.locator('.primary')).toHaveText('Start');
});

test('a host arranges the table, and when they leave another takes over', async ({ page, device }) => {
  await open(page);
  const code = await hostTable(page, 'zoo');
  await expect(actionButton(page, 'start')).toBeDisabled();
  await expect(page.getByRole('img', { name: /QR code/ })).toBeVisible();

  const friend = await device(`./${QUICK}`);
  await actionButton(friend, 'friends-abra').click();
  await friend.getByLabel(/code/).fill(` ${code.slice(0, 3).toLowerCase()}-${code.slice(3)} `);
  await actionButton(friend, 'open-code').click();
  await expect(page.getByText('1 watching')).toBeVisible();
  await expect(seatRows(page)).toHaveCount(1);
  await expect(actionButton(friend, 'join')).toBeInViewport({ ratio: 1 });
  await sitDown(friend, 'Ben');
  await expect(actionButton(friend, 'start')).toHaveCount(0);

  await actionButton(page, 'add-master').click();
  await expect(seatRows(friend).nth(2)).toContainText('Master');
  await page.getByRole('button', { name: 'Move Ben up' }).click();
  await expect(seatRows(friend).first()).toContainText('Ben');
  await chooseOption(page, page.getByLabel('Allow hints'));
  await expect(friend.getByText(/no hints/)).toBeVisible();
  await page.getByRole('button', { name: 'Remove Ben' }).click();
  await expect(friend.getByText('The host has removed you')).toBeVisible();
  await expect(actionButton(friend, 'join')).toHaveCount(0);
  await actionButton(page, 'let-in').click();
  await sitDown(friend);

  await actionButton(page, 'menu').click();
  await waitForStatus(page, 'menu');
  await expect(actionButton(page, 'rejoin')).toHaveCount(0);
  await actionButton(friend, 'start').click();
  await waitForStatus(friend, 'input');
  await expect(actionButton(friend, 'hint')).toHaveCount(0);
});

test('a seat comes back from the menu and in a second tab, and a spectator has none', async ({
  page,
  baseURL,
  context,
  device,
}) => {
  const code = await createTable(baseURL, { game: 'zoo', seats: ['human', 'human'] });
  const program = await joinTable(baseURL, code, { name: 'Ada' });
  try {
    await page.goto(`./${QUICK}#table=${code}`);
    await waitForStatus(page, 'lobby');
    await sitDown(page);
    await expect(page.locator('[data-seat]')).toHaveCount(2);
    expect(await statusOf(page)).toBe('busy');

    await actionButton(page, 'pause').click();
    await actionButton(page, 'menu').click();
    await actionButton(page, 'rejoin').click();
    await expect(page.locator('[data-seat]')).toHaveCount(2);
    await expect(page.locator('[data-absent]')).toHaveCount(0);

    // No dialog holds the match up, and a turn that comes behind one is announced.
    await actionButton(page, 'pause').click();
    await program.move('draw');
    await program.move('claim 1 fox');
    await expect(page.locator('dialog .notice')).toContainText('It is your turn');

    await actionButton(page, 'go-to-table').click();
    await waitForStatus(page, 'input');
    const secondTab = await context.newPage();
    await secondTab.goto(page.url());
    await waitForStatus(secondTab, 'input');
    expect(await offeredMoves(secondTab)).toEqual(await offeredMoves(page));

    const watcher = await device(`./${QUICK}#table=${code}`);
    await expect(watcher.locator('[data-seat]')).toHaveCount(2);
    expect([await statusOf(watcher), await offeredMoves(watcher)]).toEqual(['busy', []]);
    for (const size of PHONE_SIZES) {
      await watcher.setViewportSize(size);
      await expect(watcher.getByText('Watching', { exact: true })).toBeInViewport({ ratio: 1 });
      await expect.poll(() => watcher.locator('.watching').evaluate(coveredBy)).toEqual([]);
    }

    await actionButton(watcher, 'pause').click();
    await expect(watcher.locator('dialog')).toContainText('Stop watching');
    await expect(watcher.locator('dialog')).not.toContainText('a bot plays for you');
    await actionButton(watcher, 'unpause').click();

    // The picker leaves its own button free, to close it again.
    await actionButton(page, 'react').click();
    await actionButton(page, 'react').click({ trial: true });
    await actionButton(page, 'react-wow').click();
    await expect(watcher.locator('.reaction')).toContainText('Wow!');
    await moveButton(secondTab, 'call').click();
    await waitForStatus(page, 'paused');
  } finally {
    program.close();
  }
});

test('a move answers at once on a slow line, and a bot plays for someone who is out of time', async ({
  page,
  ownServer,
}) => {
  const line = await startProxy(ownServer.url);
  try {
    await page.goto(line.url + QUICK);
    await hostTable(page, 'abra');
    await actionButton(page, 'add-easy').click();
    await chooseOption(page, page.getByRole('radio', { name: '15 s' }));
    await expect(actionButton(page, 'options')).toContainText('15 seconds a turn');
    await actionButton(page, 'start').click();
    await waitForStatus(page, 'input');
    await expect(page.getByRole('timer')).toBeVisible();

    line.delayMs = 1000;
    await moveButton(page, 'draw green').click();
    expect(await statusOf(page)).toBe('busy');
    await expect(page.getByText('Sending your move')).toBeVisible();
    line.delayMs = 0;

    await waitForStatus(page, 'input');
    await expect(page.locator('[data-absent]')).toHaveCount(0);
    // The clock's 15 s, after the time that it allows for showing the last moves.
    await ownServer.skip(20_000);
    await expect(page.locator('[data-absent="bot"]')).toBeVisible();
    await actionButton(page, 'take-back-seat').click();
    await expect(page.locator('[data-absent]')).toHaveCount(0);
  } finally {
    line.close();
  }
});

test('strangers are seated together, under names that the game gives', async ({ device, ownServer }) => {
  const [first, other] = [await device(ownServer.url + QUICK), await device(ownServer.url + QUICK)];
  // Two tabs of one browser are one player.
  const pages = [first, await first.context().newPage(), other];
  await pages[1].goto(ownServer.url + QUICK);
  for (const page of pages) {
    await actionButton(page, 'friends-zoo').click();
    await actionButton(page, 'find-table').click();
    await waitForStatus(page, 'lobby');
  }
  await expect(seatRows(other)).toHaveCount(2);
  await expect(pages[0].getByRole('textbox')).toHaveCount(0);
  await ownServer.skip(TIMES.publicLobbyWait);
  for (const page of pages) await expect(page.locator('[data-seat]')).toHaveCount(2);
});

test('a wrong code is named as such and can be corrected, and Back leaves a table for the menu', async ({
  page,
  baseURL,
}) => {
  const meant = await createTable(baseURL, { game: 'zoo', seats: ['human', 'human'] });
  for (const [code, cause] of [
    ['BBBBBB', /no table with that code/],
    ['hello', /six letters and digits/],
  ]) {
    await open(page, {}, `#table=${code}`);
    await expect(page.getByRole('alert')).toContainText(cause);
    await expect(page.getByLabel('Table code')).toHaveValue(code);
    await page.getByLabel('Table code').fill(meant);
    await actionButton(page, 'open-code').click();
    expect(await codeOn(page)).toBe(meant);
  }
  await open(page);
  const code = await hostTable(page, 'abra');
  await page.reload();
  expect(await codeOn(page)).toBe(code);
  await page.goBack();
  await page.goBack();
  await expect(page.locator('.menu-offer')).toContainText(code);
});
