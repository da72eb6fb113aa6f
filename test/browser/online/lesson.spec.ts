import { stageTable } from '../../../src/online/client.ts';
import { actionButton, waitForStatus } from '../helpers/page.ts';
import { expect } from '../helpers/test.ts';
import { QUICK, sitDown, test } from './devices.ts';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

const at = (page, step, phase) => page.locator(`[data-lesson-step="${step}"][data-lesson-phase="${phase}"]`);
const readinessOn = (page) => page.locator('[data-readiness]');

test('a room learns on the stage, and no phone shows an outcome', async ({ ownServer, device }) => {
  const code = await stageTable(ownServer.url, 'zoo');
  const stage = await device(`${ownServer.url}${QUICK}#stage=${code}`);
  const phones = [];
  for (const name of ['민트', 'Sam']) {
    phones.push(await device(`${ownServer.url}${QUICK}#table=${code}`, PHONE));
    await sitDown(phones.at(-1), name);
  }
  const [host, guest] = phones;
  await expect(stage.getByText('Someone is new')).toBeVisible();
  await expect(stage.getByText('Choose “With friends”, and enter this code.')).toBeVisible();
  const loadedFonts = () => [...document.fonts].flatMap(({ family, status }) => (status === 'loaded' ? family : []));
  await expect.poll(() => stage.evaluate(loadedFonts), 'the Korean name has a font').toContain('TypedNames');
  await actionButton(guest, 'options').click();
  await expect(guest.getByRole('dialog')).toBeVisible();
  await actionButton(host, 'learn').click();
  await expect(guest.getByRole('dialog')).toHaveCount(0);
  await actionButton(host, 'lesson-choice').click();
  await expect(host.getByText(/Waiting for .?Sam/)).toBeVisible();
  await guest.reload();
  await actionButton(guest, 'lesson-choice').click();
  await expect(stage.getByText('A wild counts as')).toBeVisible();
  await expect(at(guest, 1, 'outcome')).toHaveText(/Look up!$/);
  await expect(at(stage, 2, 'asking')).toBeVisible({ timeout: 15_000 });
  await expect(actionButton(guest, 'skip-lesson')).toHaveCount(0);
  await actionButton(host, 'skip-lesson').click();
  await expect(stage.getByText('Someone is new')).toBeVisible();
  await expect(readinessOn(guest)).toHaveText(['New', 'New']);
});

test('a newcomer without a stage learns in their seat, until the match begins', async ({
  ownServer,
  device,
  friendAt,
}) => {
  const host = await friendAt(ownServer.url);
  const experience = () => host.table.get().seats[1].experience;
  const page = await device(`${ownServer.url}${QUICK}#table=${host.code}`, PHONE);
  await sitDown(page, 'Sam');
  await actionButton(page, 'learn').click();
  await expect.poll(experience).toEqual({ newTo: ['abra', 'zoo'], isLearning: true });
  for (const step of [1, 2, 3, 4]) {
    if (step === 3) await page.reload();
    await at(page, step, 'asking').locator('[data-action="lesson-choice"]').first().click();
    await actionButton(page, 'lesson-next').click();
  }
  await actionButton(page, 'lesson-choice').click();
  await expect.poll(experience).toEqual({ newTo: ['abra'], isLearning: false });
  await expect(readinessOn(page)).toHaveText(['Ready']);
  await expect(actionButton(page, 'learn')).toHaveCount(0);

  await host.chooseGame('abra');
  await actionButton(page, 'learn').click();
  await expect(at(page, 1, 'asking')).toBeVisible();
  await host.start();
  await host.play('draw green');
  await waitForStatus(page, 'input');
});

test('a newcomer gets no tip under a clock', async ({ ownServer, device, friendAt }) => {
  const host = await friendAt(ownServer.url);
  const page = await device(`${ownServer.url}${QUICK}#table=${host.code}`);
  await sitDown(page, 'Sam');
  await host.start();
  await host.play('draw', 'claim 1 lion');
  await page.locator('[data-move="call"]').click();
  // Without a clock, the second round opens with a tip.
  await expect(page.locator('.prompt')).toContainText('put a card in the pile');
});
