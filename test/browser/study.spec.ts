import { violationsOn } from './helpers/axe.ts';
import { findMisfits } from './helpers/misfits.ts';
import {
  actionButton,
  addressOf,
  fragmentOf,
  open,
  openRecord,
  press,
  savedRecord,
  shownScores,
  waitForStatus,
} from './helpers/page.ts';
import { finished, GAMES, recordOf, recordWhere, stateOf, turnOf } from './helpers/records.ts';
import { expect, test } from './helpers/test.ts';

const spokenPrompt = (page) => page.locator('.prompt [role="status"]');
const pointed = (page) => page.locator('[data-pointed]');
const nearlyOver = (game) =>
  recordWhere(recordOf(game, ['human', 'easy']), ({ isPerson, after }) => isPerson && after.toAct === null);

async function expectAccessible(page) {
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
  expect(await page.evaluate(findMisfits)).toEqual([]);
  expect(await violationsOn(page)).toEqual([]);
}

test('a potion that was raised in one match is not still raised in the next', async ({ page }) => {
  const table = recordOf('abra', ['human', 'easy']);
  await openRecord(
    page,
    recordWhere(table, ({ isPerson, legal }) => isPerson && legal.includes('potion red')),
  );
  await actionButton(page, 'use-potion').click();
  await page.goto(addressOf({}, fragmentOf({ ...table, moves: ['draw green', 'draw green'] })));
  await expect(page.locator('[data-move^="draw"]')).toHaveCount(4);
});

for (const game of GAMES) {
  test(`a hint in ${game} comes only when asked for, and points at a turn that can be played`, async ({ page }) => {
    const record = recordWhere(
      recordOf(game, ['human', 'easy']),
      (turn) => turn.isPerson && turn.record.moves.length > 3 && turn.legal.length > 3,
    );
    await openRecord(page, record);
    await expect(pointed(page)).toHaveCount(0);
    await actionButton(page, 'hint').click();
    await expect(spokenPrompt(page)).toContainText(game === 'zoo' ? /^(Play|Claim|Call).*: / : /^Draw \w+: .*\d+%/);
    while ((await savedRecord(page)).moves.length === record.moves.length) await pointed(page).click();
    expect(turnOf(record).legal).toContain((await savedRecord(page)).moves[record.moves.length]);
  });

  test(`a replay of ${game} plays, steps and scrubs, and a match goes on from it`, async ({ page }) => {
    const record = finished(recordOf(game, ['human', 'easy', 'hard']));
    expect(await open(page, {}, fragmentOf(record, 'replay'))).toBe('replay');
    const slider = page.getByRole('slider');
    await actionButton(page, 'step-forward').click();
    await expect(slider).toHaveValue('1');
    await slider.press('k');
    await expect.poll(async () => Number(await slider.inputValue())).toBeGreaterThan(2);
    await slider.press('End');
    expect(await shownScores(page)).toEqual(stateOf(record).scores);
    await expect(actionButton(page, 'play-on')).toBeDisabled();
    await slider.fill('4');
    await page.getByRole('combobox').selectOption('1');
    await expect(page.locator('.plate.own')).toHaveAttribute('data-seat', '1');
    await expectAccessible(page);

    await actionButton(page, 'play-on').click();
    await waitForStatus(page, 'input', 'paused');
    const saved = await savedRecord(page);
    expect([saved.origin, saved.inherited, saved.moves.slice(0, 4)]).toEqual(['retry', 4, record.moves.slice(0, 4)]);
    expect(page.url()).not.toContain('#');
  });
}

test('a record opens by picker or by drop, and a wrong file says why', async ({ page }) => {
  await open(page);
  await press(page, 'matches');
  const pick = (text) =>
    page.locator('[type="file"]').setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await pick('[1]');
  await expect(page.locator('dialog').getByRole('alert')).toContainText('not the record of a match');
  await pick(JSON.stringify(nearlyOver('abra')));
  await waitForStatus(page, 'input');

  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'b.json'));
      return transfer;
    },
    JSON.stringify(finished(recordOf('zoo', ['human', 'easy']))),
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await waitForStatus(page, 'over');
  await expect(actionButton(page, 'review')).toBeVisible();
});
