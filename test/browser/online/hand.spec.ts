import { until } from '../../../src/core/store.ts';
import { stageTable, TableClient } from '../../../src/online/client.ts';
import { violationsOn } from '../helpers/axe.ts';
import { actionButton, centreOf, waitForStatus } from '../helpers/page.ts';
import { expect } from '../helpers/test.ts';
import { test as base, QUICK, sitDown } from './devices.ts';
import { findLikeNames, LIKE_NAMES } from './room.ts';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const test = base.extend({
  /** A stage without a page. It has shown a move only once `show` is called. */
  async stageAt({ baseURL }, use) {
    const stages = [];
    await use(async (code) => {
      const stage = new TableClient(baseURL, code, undefined, 'stage');
      stages.push(stage);
      await until(stage.table, (table) => table?.hasStage === true, new AbortController().signal);
      const moveCount = () => stage.match.get()?.moveCount;
      async function show(count) {
        await expect.poll(moveCount).toBe(count);
        await stage.reportShown(1, count);
      }
      return Object.assign(stage, { show });
    });
    for (const stage of stages) stage.close();
  },
  /** Opens a table on such a stage, seats that many friends without a page, and then Kit on a phone. */
  async roomOf({ baseURL, device, friendAt, stageAt }, use) {
    await use(async (game, friendCount = 0, phoneOptions = {}) => {
      const code = await stageTable(baseURL, game);
      const stage = await stageAt(code);
      const friends = [];
      while (friends.length < friendCount) friends.push(await friendAt(baseURL, code));
      const page = await device(`#table=${code}`, { ...PHONE, ...phoneOptions });
      await sitDown(page, 'Kit');
      return { code, stage, friends, page };
    });
  },
  /** Such a room of Zoo, in which the first of two friends has claimed, so that Kit may guess. */
  async guessing({ roomOf }, use) {
    const { stage, friends, page } = await roomOf('zoo', 2);
    for (const [index, friend] of friends.entries()) await friend.rename({ name: LIKE_NAMES[index] });
    await friends[0].setHouseRules('zoo', { limit: 40 });
    await openWithClaim(friends[0]);
    await stage.show(2);
    await use({ stage, second: friends[1], page });
  },
});

const expectLayout = (page, layout) => expect(page.locator('main')).toHaveAttribute('data-layout', layout);
const moves = (page) => page.locator('[data-move]');

async function pressInMenu(page, action) {
  await actionButton(page, 'pause').tap();
  await actionButton(page, action).tap();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

async function openWithClaim(host) {
  await host.setOptions({ turnSeconds: null, hints: true });
  await host.start();
  await expect.poll(() => host.match.get()).not.toBeNull();
  await host.play('draw', 'claim 1 lion');
}

test('a hand guesses in secret, hears of a call only after the stage, and keeps Call away from its reactions', async ({
  guessing: { stage, second, page },
}) => {
  await expect(actionButton(page, 'guess-bluff')).toBeVisible();
  expect(await page.locator('.house-opening').isVisible()).toBe(false);
  await actionButton(page, 'guess-bluff').tap();
  await expect.poll(() => stage.table.get().guesses.guessed).toEqual([2]);
  await expect(actionButton(page, 'guess-true')).toHaveCount(0);

  expect(await violationsOn(page)).toEqual([]);
  expect(await page.evaluate(findLikeNames)).toEqual([]);

  await second.play('call');
  await expect(page.locator('.look-up')).toContainText('You guessed “Bluff”');
  await page.reload();
  await expect(page.locator('.reaching')).toBeVisible();
  await stage.show(3);
  const { verdict } = stage.table.get().guesses;
  await expect(page.locator('.hand-bar .guess-verdict')).toContainText(verdict.isTrue ? 'wrong' : 'right');
  await expectLayout(page, 'hand');
  await expect(page.locator('#stage canvas')).toHaveCount(0);

  const reactions = await page.locator('.hand-reactions').boundingBox();
  await second.play('draw', 'claim 1 lion');
  await stage.show(5);
  const call = await page.locator('[data-move="call"]').boundingBox();
  expect(call.x - reactions.x - reactions.width).toBeGreaterThan(35);
  await page.locator('[data-move="call"]').tap();
  await expect(page.locator('.look-up')).toContainText('You call');
});

test('a guess that comes too late makes no move, however late', async ({ guessing: { stage, second, page } }) => {
  // The reload leaves no timer on the real clock.
  await page.clock.install();
  await page.reload();
  const spots = [await centreOf(actionButton(page, 'guess-true')), await centreOf(actionButton(page, 'guess-bluff'))];
  // It stops without a jump, which the page would take for a lost connection.
  const now = Date.now();
  await page.clock.setFixedTime(now);
  await page.clock.pauseAt(now);
  await second.play('claim 2 lion');
  await stage.show(3);
  await expect(page.locator('.claims button')).toHaveCount(5);
  await expect(page.locator('.stepper [data-waiting]')).toHaveCount(1);

  await page.clock.resume();
  for (const spot of spots) {
    await waitForStatus(page, 'input');
    await page.touchscreen.tap(...spot);
    await expect(page.locator('.second-thought')).toHaveCount(0);
  }
  await waitForStatus(page, 'input');
  expect(stage.match.get().moveCount).toBe(3);
});

test('a phone keeps its picked card through Back, a switch, a reload, a pause and the loss of the stage', async ({
  baseURL,
  friendAt,
  roomOf,
  stageAt,
}) => {
  const { code, stage, page } = await roomOf('zoo');
  const friend = await friendAt(baseURL, code);
  await actionButton(page, 'start').tap();
  await waitForStatus(page, 'input');
  const card = await page.locator('[data-move^="play"]').first().getAttribute('data-move');
  await page.locator(`[data-move="${card}"]`).tap();
  async function expectPicked(layout) {
    await expectLayout(page, layout);
    await expect(page.locator('.hand-layout')).toHaveCount(layout === 'hand' ? 1 : 0);
    await expect(page.locator('[aria-pressed="true"]')).toHaveAttribute('data-move', card);
  }

  // Back opens the table's menu, and gives no seat away.
  await page.goBack();
  await actionButton(page, 'switch-layout').tap();
  await expectPicked('table');
  expect(friend.table.get().seats.filter(({ standIn }) => standIn)).toEqual([]);
  await page.reload();
  await expectPicked('table');
  await pressInMenu(page, 'switch-layout');
  await expectPicked('hand');

  await pressInMenu(page, 'pause-table');
  await waitForStatus(page, 'held');
  await expect(moves(page)).toHaveCount(0);
  await expect.poll(() => friend.table.get().isPaused).toBe(true);
  await actionButton(page, 'resume-table').tap();
  await expectPicked('hand');

  stage.close();
  await expect(page.getByText('The big screen has dropped out')).toBeVisible({ timeout: 15_000 });
  await expectPicked('table');
  await stageAt(code);
  await expectPicked('hand');
  expect(friend.match.get().moveCount).toBe(0);
});

test('a friend who came by the Invite link keeps the whole table, and a hand of Abra looks up for its draw', async ({
  device,
  roomOf,
}) => {
  const { stage, page: host } = await roomOf('abra', 0, { permissions: ['clipboard-read', 'clipboard-write'] });
  await actionButton(host, 'invite').tap();
  const far = await device(await host.evaluate('navigator.clipboard.readText()'), PHONE);
  await sitDown(far, 'Far');
  await far.reload();
  await waitForStatus(far, 'lobby');
  await Promise.all([expectLayout(far, 'table'), expectLayout(host, 'hand')]);
  await far.close();

  await actionButton(host, 'start').tap();
  await waitForStatus(host, 'input');
  expect(await violationsOn(host)).toEqual([]);
  await host.locator('[data-move="draw green"]').tap();
  await expect(host.locator('.look-up')).toBeVisible();
  await expect(host.getByRole('log')).not.toContainText('drew');
  await stage.show(1);
  await expect(host.getByRole('log')).toContainText('drew');
  await expect(host.locator('.look-up')).toHaveCount(0);
});

test('a whole table guesses by keyboard, learns how it did, and offers no move in a pause', async ({
  baseURL,
  device,
  friendAt,
}) => {
  const first = await friendAt(baseURL);
  const second = await friendAt(baseURL, first.code);
  const page = await device(`${QUICK}#table=${first.code}`);
  await sitDown(page, 'Kit');
  await openWithClaim(first);
  await expect(actionButton(page, 'guess-true')).toBeVisible();
  await page.keyboard.press('y');
  await expect.poll(() => second.table.get().guesses.guessed).toEqual([2]);
  await second.play('call');
  await expect.poll(() => second.table.get().guesses.verdict).not.toBeNull();
  await expect(page.locator('.guess-verdict')).toContainText(second.table.get().guesses.right[2] ? 'right' : 'wrong');

  await second.play('draw', 'claim 1 lion');
  await waitForStatus(page, 'input');
  await page.locator('[data-move^="play"]').first().click();
  await first.pause(true);
  await expect(page.locator('.table-paused')).toContainText('The host has paused');
  await expect(moves(page).or(actionButton(page, 'resume-table'))).toHaveCount(0);
  await first.pause(false);
  await expect(page.locator('[aria-pressed="true"][data-move]')).toBeVisible();
});

test('a latecomer is told what joining gives, and looks up for a call', async ({
  device,
  guessing: { stage, second },
}) => {
  const late = await device(`#table=${second.code}`, PHONE);
  await expect(late.locator('.waiting-note')).toContainText('guess and react');
  await second.play('call');
  await expect(late.locator('.look-up')).toBeVisible();
  await stage.show(3);
  await expect(late.locator('.look-up')).toHaveCount(0);
});
