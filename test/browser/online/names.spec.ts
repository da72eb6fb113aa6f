import { actionButton, open } from '../helpers/page.ts';
import { expect } from '../helpers/test.ts';
import { hostTable, QUICK, sitDown, test } from './devices.ts';

test('a refused name is explained at the form and can be corrected, and a host with one still gets a table', async ({
  baseURL,
  page,
  device,
  friendAt,
}) => {
  const settings = { format: 1, people: [{ name: 'Sh1thead', face: 'witch' }] };
  await page.addInitScript((text) => localStorage.setItem('abra-zoo:settings', text), JSON.stringify(settings));
  await open(page);
  const code = await hostTable(page, 'zoo');
  await expect(page.getByText('Your name is not allowed')).toBeVisible();

  const guest = await device(`./${QUICK}#table=${code}`, { viewport: { width: 360, height: 640 } });
  const [field, alert] = [guest.getByLabel('Your name'), guest.locator('.person-form').getByRole('alert')];
  // A face that someone else takes meanwhile gives way to the one that the table would give.
  await expect(guest.locator('[value="wizard"]')).toBeChecked();
  await friendAt(baseURL, code);
  await expect(guest.locator('[value="explorer"]')).toBeChecked();
  await field.fill('Dickhead');
  await actionButton(guest, 'join').click();
  await expect(alert).toContainText('not allowed');
  await expect(field).toHaveValue('Dickhead');
  await sitDown(guest, 'Dick');
  await expect(page.locator('.table-seats')).toContainText('Dick');
  await expect(page.locator('.table-seats')).not.toContainText('head');
});
