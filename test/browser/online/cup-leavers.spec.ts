import { stageTable } from '../../../src/online/client.ts';
import { actionButton, waitForStatus } from '../helpers/page.ts';
import { expect } from '../helpers/test.ts';
import { playOwnMoves, QUICK, sitDown, test } from './devices.ts';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

test('a cup’s standings show who has left, offer no start without company, and can be rejoined', async ({
  ownServer: { url },
  device,
  friendAt,
}) => {
  const code = await stageTable(url, 'zoo');
  const stage = await device(`${url}${QUICK}&renderer=canvas#stage=${code}`);
  const friend = await friendAt(url, code);
  const phone = await device(`${url}${QUICK}#table=${code}`, PHONE);
  await sitDown(phone, 'Mei');
  await friend.setHouseRules('zoo', { limit: 10 });
  await friend.setHouseRules('abra', { goal: 10 });
  await expect(phone.locator('.options-summary')).toContainText('2 house rules');
  await friend.start();

  // The friend raises wildly, and Mei calls only that.
  const match = friend.match.get();
  const boast = () => match.view.toAct === 0 && friend.play('draw', `claim ${match.view.bids.length ? 40 : 1} lion`);
  match.watch(boast);
  await Promise.all([boast(), playOwnMoves(phone, () => [match.view.bids.at(-1)?.count === 40 ? 'call' : 'draw'])]);
  await expect(phone.locator('[data-cup]')).toBeVisible({ timeout: 40_000 });

  await friend.leave();
  for (const page of [stage, phone])
    await expect(page.locator('[data-cup-points]', { hasText: 'Away' })).toHaveCount(1);
  await expect(phone.locator('.ending')).toContainText('once a friend or a bot sits down');
  await expect(actionButton(phone, 'rematch')).toBeVisible();
  await expect(actionButton(phone, 'start')).toHaveCount(0);

  await actionButton(phone, 'menu').click();
  await actionButton(phone, 'leave-table').click();
  await actionButton(phone, 'rejoin').click();
  await waitForStatus(phone, 'over');
  await expect(stage.locator('[data-cup-points]', { hasText: 'Mei' })).not.toContainText('Away');
});
