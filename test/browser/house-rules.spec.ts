import { actionButton, open, playToResults, press, savedRecord, settle } from './helpers/page.ts';
import { expect } from './helpers/test.ts';
import { codeOn, hostTable, QUICK, sitDown, test } from './online/devices.ts';

const CHILDREN = { goal: 15, sky: 'day', openTops: true };

test('free play keeps its house rules through a reload and a rematch, and a new table has none', async ({ page }) => {
  await open(page);
  await press(page, 'set-up-abra', 'house-rules');
  await page.getByLabel('For children').check();
  await page.getByLabel('Points to reach').selectOption('10');
  await page.goBack();
  await page.reload();
  await expect(actionButton(page, 'house-rules')).toContainText('Race to 10 · Always day · Open tops');
  await press(page, 'start');
  // Three sentences would cover the piles of so low a table.
  await expect(page.locator('.house-opening')).toContainText('Race to 10 · Always day · Open tops');
  await page.reload();
  await settle(page);
  await page.locator('.house-sign').click();
  await expect(page.getByRole('tooltip')).toContainText('The top card of each pile lies face up.');
  await expect(page.getByRole('tooltip')).toContainText('not part of the printed game');
  await press(page, 'pause', 'rules');
  await expect(page.getByRole('dialog')).toContainText('leaves someone with 10 or more');
  await page.goBack();
  await press(page, 'unpause');

  await playToResults(page);
  const { seed } = await savedRecord(page);
  await press(page, 'rematch');
  await expect.poll(async () => (await savedRecord(page)).seed).not.toBe(seed);
  expect(await savedRecord(page)).toMatchObject({ format: 2, options: { ...CHILDREN, goal: 10 } });

  await press(page, 'pause', 'menu', 'set-up-abra');
  await expect(actionButton(page, 'house-rules')).toContainText('Standard rules');
});

test('a guest reads the host’s house rules in the lobby, and then sees the open card', async ({
  device,
  ownServer,
}) => {
  const host = await device(`${ownServer.url}${QUICK}`);
  await hostTable(host, 'zoo');
  await press(host, 'options');
  await host.locator('[data-house-rules="zoo"] summary').click();
  await host.getByLabel('Open first card').check();
  await host.getByLabel('Wild mice').check();
  await host.goBack();

  const guest = await device(`${ownServer.url}${QUICK}#table=${await codeOn(host)}`);
  await expect(guest.locator('.house-note b')).toHaveText(['Open first card', 'Wild mice']);
  await sitDown(guest);
  await press(host, 'start');
  await expect(host.locator('.house-opening')).toContainText('The card that opens a round lies face up.');
  await host.locator('[data-move="draw"]').click();
  await expect(guest.locator('.mine')).toContainText('Seen in the pile: ');
  await expect(guest.locator('.house-sign')).toContainText('2 house rules');
  // The card lies where the guest will claim.
  await host.locator('[data-move^="claim"]').first().click();
  await expect(guest.locator('[data-move="call"]')).toBeVisible();
  expect(await guest.locator('.house-opening').count()).toBe(0);
});
