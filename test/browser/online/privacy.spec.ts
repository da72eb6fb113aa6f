import { DAY_MS, TIMES } from '../../../src/server/limits.ts';
import { actionButton, open } from '../helpers/page.ts';
import { expect } from '../helpers/test.ts';
import { hostTable, QUICK, test } from './devices.ts';

const privacyPage = (page) => page.getByRole('dialog', { name: 'Privacy' });

test('the privacy page has an address, and opens where online play begins without losing a typed name', async ({
  page,
  device,
}) => {
  await page.goto(`./${QUICK}#privacy`);
  await expect(privacyPage(page)).toContainText(`${TIMES.keep / DAY_MS} days`);
  await expect(page).toHaveURL(/#privacy$/);
  await page.keyboard.press('Escape');
  await expect(page).not.toHaveURL(/#privacy/);

  await actionButton(page, 'friends-zoo').click();
  await actionButton(page, 'privacy').click();
  await expect(privacyPage(page)).toContainText(new URL(page.url()).host);

  await open(page);
  const guest = await device(`./${QUICK}#table=${await hostTable(page, 'zoo')}`);
  await guest.getByLabel('Your name').fill('Ben');
  await actionButton(guest, 'privacy').click();
  await expect(privacyPage(guest)).toBeVisible();
  await guest.goBack();
  await expect(guest.getByLabel('Your name')).toHaveValue('Ben');
});
