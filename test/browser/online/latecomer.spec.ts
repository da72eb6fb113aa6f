import { stageTable } from '../../../src/online/client.ts';
import { actionButton, waitForStatus } from '../helpers/page.ts';
import { expect } from '../helpers/test.ts';
import { QUICK, test } from './devices.ts';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
const TV = { viewport: { width: 1280, height: 720 } };

/** Presses, and waits for words that are up for only a moment. */
async function expectBriefly(page, selector, words, press) {
  const isUp = ([selector, words]) => document.querySelector(selector)?.textContent.includes(words);
  await Promise.all([page.waitForFunction(isUp, [selector, words]), press()]);
}

test('a latecomer is greeted, guesses and reacts, hears of the cup after the stage, and plays next', async ({
  ownServer: { url },
  device,
  friendAt,
}) => {
  const code = await stageTable(url, 'zoo');
  const friends = [await friendAt(url, code), await friendAt(url, code)];
  const [host] = friends;
  await host.setOptions({ turnSeconds: null, hints: true });
  const stage = await device(`${url}${QUICK}&renderer=canvas#stage=${code}`, TV);
  await expect(stage.locator('.stage-plates .name')).toHaveCount(2);
  await host.start();
  async function play(...moves) {
    const matches = () => friends.map((friend) => friend.match.get());
    await expect.poll(() => new Set(matches().map((match) => match?.moveCount)).size, { intervals: [5] }).toBe(1);
    expect(await friends[host.match.get().view.toAct].play(...moves)).toBeNull();
  }

  const phone = await device(`${url}${QUICK}#table=${code}`, PHONE);
  await actionButton(phone, 'join-cup').click();
  await phone.getByLabel('Your name').fill('Ola');
  await expectBriefly(stage, '.stage-greeting', 'Welcome, Ola', () => actionButton(phone, 'join').click());
  await play('draw', 'claim 1 lion');
  await play('draw', 'claim 40 lion');
  await expect(phone.locator('.claim-to-beat')).toContainText('40');
  await expect(phone.locator('.waiting-note')).toBeHidden();
  await actionButton(phone, 'guess-bluff').tap();
  await expect(stage.locator('[data-guess="guessed"]')).toContainText('Ola');
  await actionButton(phone, 'react').tap();
  await expectBriefly(stage, '.reaction', 'Ola', () => actionButton(phone, 'react-liar').tap());
  await expectBriefly(phone, '.waiting-note', 'You read it right!', () => play('call'));

  // One pile of over thirty cards ends a match of Zoo, whatever the deal.
  for (let count = 1; count <= 40; count++) await play('draw', `claim ${count} lion`);
  await play('call');
  await waitForStatus(phone, 'over');
  await expect(phone.locator('[data-cup]')).toBeVisible({ timeout: 40_000 });
  expect(await stage.locator('[data-cup]').count()).toBe(1);
  await host.start();
  await expect(phone.locator('.theme-abra .hand-layout')).toBeVisible();
  await expect(stage.locator('.table [data-seat]')).toHaveCount(3);
});
