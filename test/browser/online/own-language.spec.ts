import { chooseLanguage } from '../helpers/language.ts';
import { actionButton, press, waitForStatus } from '../helpers/page.ts';
import { expect } from '../helpers/test.ts';
import { hostTable, QUICK, test } from './devices.ts';

const textOn = (page) => page.locator('main').textContent();

test('each device at a table has its own language, and none of its words travel', async ({ device }) => {
  const host = await device('about:blank', { locale: 'ru-RU' });
  const frames = [];
  const listen = (page) =>
    page.on('websocket', (socket) => {
      for (const way of ['framesent', 'framereceived']) socket.on(way, ({ payload }) => frames.push(String(payload)));
    });
  listen(host);
  await host.goto(`./${QUICK}`);
  const code = await hostTable(host, 'zoo');
  await press(host, 'add-easy');

  const guest = await device('about:blank', { locale: 'en-GB' });
  listen(guest);
  await guest.goto(`./${QUICK}#table=${code}`);
  const name = guest.locator('.person-form [type="text"]');
  await name.fill('Kenji');
  await guest.getByRole('radio', { name: 'Elf' }).check();
  await chooseLanguage(guest, 'ja');
  await expect(name).toHaveValue('Kenji');
  await expect(name).not.toHaveAttribute('placeholder', /[a-z]/);
  await expect(guest.locator('[value="elf"]')).toBeChecked();
  await press(guest, 'join');
  await expect(host.locator('.table-seats li')).toHaveCount(3);
  const hostName = (await host.locator('.table-seats .name').first().textContent()).replace(/\P{L}/gu, '');

  await press(host, 'start');
  for (const page of [host, guest]) await expect(actionButton(page, 'pause')).toBeVisible();
  await waitForStatus(host, 'input', 'busy', 'paused');
  expect(await textOn(host)).toMatch(/\p{Script=Cyrillic}{4}/u);
  expect(await textOn(host)).not.toMatch(/\p{Script=Hiragana}/u);
  expect((await textOn(guest)).replaceAll(hostName, '')).not.toMatch(/\p{Script=Cyrillic}{4}/u);

  await press(guest, 'pause');
  await chooseLanguage(guest, 'en');
  expect(await textOn(guest)).not.toMatch(/\p{Script=Hiragana}/u);
  await expect(host.locator('html')).toHaveAttribute('lang', 'ru');
  // A person's name is theirs, and is the same for everyone.
  const sent = frames.join('').replaceAll(hostName, '');
  expect(sent).toContain('Kenji');
  expect(sent).not.toMatch(/\P{ASCII}/u);
});
