import { startProxy } from '../../../scripts/harness/tcp-proxy.ts';
import { games } from '../../../src/index.ts';
import { IDLE_MS } from '../../../src/protocol/table.ts';
import { actionButton, moveButton, offeredMoves, waitForStatus } from '../helpers/page.ts';
import { expectCalmResults } from '../helpers/results.ts';
import { expect } from '../helpers/test.ts';
import { chooseOption, hostTable, QUICK, sitDown, test } from './devices.ts';

const outcomesIn = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage).flatMap(([key, text]) => (key.includes(':result:') ? [JSON.parse(text).outcome] : [])),
  );

/** Plays a match of Zoo in which the loser makes the highest claims, and the winner calls them. */
async function playOut(winner, loser) {
  const number = loser.match.get().number;
  await expect.poll(() => winner.match.get()?.number).toBe(number);
  for (const client of [winner, loser]) {
    const match = client.match.get();
    const act = () => {
      if (match.view.toAct !== match.mine[0]) return;
      const moves = games.zoo.legalMoves(match.view);
      const claims = moves.filter((move) => move.startsWith('claim'));
      if (client === winner && moves.includes('call')) client.play('call');
      else client.play(moves.includes('draw') ? 'draw' : client === winner ? claims[0] : claims.at(-1));
    };
    match.watch(act);
    act();
  }
  await expect.poll(() => loser.table.get().phase).toBe('over');
}

test('a seat moves by a private link, which stays in no address or history entry', async ({
  page,
  baseURL,
  device,
  friendAt,
}) => {
  const host = await friendAt(baseURL);
  await page.goto(`./${QUICK}#table%3D${host.code}`);
  await sitDown(page, 'Mei');
  await actionButton(page, 'rules').click();
  await expect(page.locator('dialog')).toBeVisible();
  await host.start();
  await expect(page.locator('dialog')).toHaveCount(0);
  await host.play('draw', 'claim 1 fox');
  await waitForStatus(page, 'input');
  const moves = await offeredMoves(page);
  expect(await outcomesIn(page)).toEqual(['left']);

  await actionButton(page, 'pause').click();
  await actionButton(page, 'move-seat').click();
  const seatCode = await page.locator('[data-seat-code]').textContent();
  const phone = await device(`./${QUICK}#table=${seatCode}`);
  await expect(actionButton(phone, 'take-seat')).toBeVisible();
  const browser = await phone.context().newCDPSession(phone);
  const { entries } = await browser.send('Page.getNavigationHistory');
  const kept = [entries.map(({ url }) => url), await phone.evaluate(() => history.state)];
  expect(JSON.stringify(kept)).not.toContain(seatCode.slice(-6));

  await actionButton(phone, 'take-seat').click();
  await waitForStatus(phone, 'input');
  expect(await offeredMoves(phone)).toEqual(moves);
  await expect(page.locator('.notice')).toContainText('Your seat has moved');
  await expect(page.getByText('Watching', { exact: true })).toBeVisible();
  expect([await outcomesIn(page), await outcomesIn(phone)]).toEqual([[], ['left']]);
});

test('a move that was made offline and came too late is announced, and the bot’s is named as the bot’s', async ({
  page,
  ownServer,
  friendAt,
}) => {
  const [host, line] = [await friendAt(ownServer.url), await startProxy(ownServer.url)];
  try {
    await page.goto(`${line.url}${QUICK}#table=${host.code}`);
    await sitDown(page, 'Mei');
    await host.start();
    await host.play('draw', 'claim 1 fox');
    await waitForStatus(page, 'input');
    line.isDown = true;
    line.cut();
    await moveButton(page, 'call').click();
    const hasBotSpoken = () =>
      host.match
        .get()
        .snapshot()
        .log.some((event) => event.standIns && event.bid);
    await expect.poll(() => ownServer.skip(4000).then(hasBotSpoken), { intervals: [200] }).toBe(true);
    line.isDown = false;
    await expect(page.locator('.notice')).toContainText('Your move was not made');
    await expect(page.getByRole('log')).toContainText(/Mei\W?’s bot\W? (played|claimed|called)/);
    await expect(page.getByText('You claim')).toHaveCount(0);
  } finally {
    line.close();
  }
});

test('without a clock, the host hands an idle seat to a bot, and then ends the match', async ({
  page,
  ownServer,
  friendAt,
}) => {
  await page.goto(ownServer.url + QUICK);
  const idler = await friendAt(ownServer.url, await hostTable(page, 'zoo'));
  await chooseOption(page, page.getByRole('radio', { name: 'Off' }));
  await page.getByRole('button', { name: /Move \W?Ada\W? up/ }).click();
  await actionButton(page, 'start').click();
  await expect(page.locator('[data-seat]')).toHaveCount(2);
  await expect(actionButton(page, 'give-to-bot')).toHaveCount(0);
  await ownServer.skip(2 * IDLE_MS);
  // The page's own clock has not skipped, so it must hear the time again.
  await page.reload();
  await actionButton(page, 'give-to-bot').click();
  await waitForStatus(page, 'input');
  expect(await outcomesIn(page)).toEqual(['left']);

  await actionButton(page, 'pause').click();
  await actionButton(page, 'end-match').click();
  await actionButton(page, 'confirm-end-match').click();
  await waitForStatus(page, 'lobby');
  await expect(page.getByText('The host ended the last match')).toBeVisible();
  expect([await outcomesIn(page), idler.table.get().phase]).toEqual([[], 'lobby']);
});

test('matches that end unseen are counted, the tally is sorted, and X asks before it costs wins', async ({
  page,
  device,
  ownServer,
  friendAt,
}) => {
  const [host, line] = [await friendAt(ownServer.url), await startProxy(ownServer.url)];
  try {
    await page.goto(`${line.url}${QUICK}#table=${host.code}`);
    await sitDown(page, 'Mei');
    const { token } = await page.evaluate((key) => JSON.parse(localStorage[key]), `abra-zoo:seat:${host.code}`);
    const otherTab = await friendAt(ownServer.url, host.code, token);
    const address = page.url();
    await page.goto('about:blank');
    await host.start();
    await playOut(otherTab, host);
    await host.rematch('zoo');
    await page.goto(address);
    await actionButton(page, 'review').click();
    await waitForStatus(page, 'replay');

    await host.start();
    const watcher = await device(address);
    await expect(watcher.locator('.table')).toBeVisible();
    await playOut(otherTab, host);
    await expect.poll(() => outcomesIn(page)).toEqual(['won', 'won']);
    await waitForStatus(watcher, 'over');
    await expectCalmResults(watcher, 'rematch');
    await host.rematch('zoo');
    await page.goBack();
    await expect(page.locator('.tally')).toContainText(/Mei\W+2\W*Ada\W+0/);
    await expectCalmResults(page, 'rematch');

    await actionButton(page, 'rematch').click();
    await waitForStatus(page, 'lobby');
    line.isDown = true;
    line.cut();
    await actionButton(page, 'menu').click();
    await expect(page.locator('dialog')).toContainText('2 wins');
    await actionButton(page, 'leave-table').click();
    await waitForStatus(page, 'menu');
    line.isDown = false;
    await expect.poll(() => host.table.get().seats.length).toBe(1);
  } finally {
    line.close();
  }
});

test('the lobby holds together on the narrowest phone, and a game that is refused is not shown as chosen', async ({
  page,
  baseURL,
  friendAt,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(`./${QUICK}`);
  const code = await hostTable(page, 'zoo');
  const widest = await page.locator('[data-table-code]').evaluate((element) => {
    element.firstChild.data = 'WWWWWW';
    const range = document.createRange();
    range.selectNodeContents(element);
    const [first, ...rest] = range.getClientRects();
    return { moreLines: rest.length, fits: first.width <= element.parentElement.clientWidth };
  });
  expect(widest).toEqual({ moreLines: 0, fits: true });
  await expect(async () => {
    const [seats, label] = [
      await page.locator('.table-seats').boundingBox(),
      await page.getByText('Add a bot', { exact: true }).boundingBox(),
    ];
    expect(label.y - seats.y - seats.height).toBeGreaterThanOrEqual(8);
  }).toPass();

  for (let seated = 1; seated < 6; seated++) await friendAt(baseURL, code);
  await actionButton(page, 'options').click();
  await page.locator('input[value="abra"]').click();
  await expect(page.locator('.notice')).toContainText('does not take this many');
  await expect(page.locator('input[value="zoo"]')).toBeChecked();
});
