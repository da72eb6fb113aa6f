import { violationsOn } from '../helpers/axe.ts';
import { findMisfits } from '../helpers/misfits.ts';
import { actionButton, press } from '../helpers/page.ts';
import { expect } from '../helpers/test.ts';
import { QUICK, test } from './devices.ts';

test.use({ reducedMotion: 'reduce' });

const SIZES = [
  { width: 320, height: 568 },
  { width: 640, height: 360 },
  { width: 836, height: 470 },
];

async function expectFit(page, place) {
  for (const size of SIZES) {
    await page.setViewportSize(size);
    expect.soft(await page.evaluate(findMisfits), `${place} at ${size.width}x${size.height}`).toEqual([]);
  }
  expect.soft(await violationsOn(page), place).toEqual([]);
}

const sitters = (page) =>
  page.locator('.sitters > * > *').evaluateAll((all) => all.map(({ dataset }) => dataset.face ?? 'chair'));

test('With friends, the join form and the lobby fit, and whoever joins sits at the rim', async ({
  page,
  baseURL,
  friendAt,
}) => {
  const host = await friendAt(baseURL);
  await page.goto(`./${QUICK}#table=${host.code}`);
  await page.getByRole('radio', { name: 'Elf' }).check();
  await expectFit(page, 'the join form');
  await press(page, 'join');
  await expect.poll(() => sitters(page)).toEqual([expect.any(String), 'elf', 'chair']);

  await press(page, 'menu', 'friends-abra');
  await expect(actionButton(page, 'host-table')).toBeVisible();
  await expectFit(page, 'With friends');
  await press(page, 'host-table');
  for (const [index, level] of ['easy', 'medium', 'hard', 'master'].entries()) {
    await press(page, `add-${level}`);
    await expect(page.locator('.table-seats li')).toHaveCount(index + 2);
  }
  expect(await sitters(page)).not.toContain('chair');
  await expectFit(page, 'a full lobby');
});
