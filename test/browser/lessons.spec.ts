import { readFileSync } from 'node:fs';
import { abraLesson } from '../../src/games/abra/lesson.ts';
import { zooLesson } from '../../src/games/zoo/lesson.ts';
import { violationsOn } from './helpers/axe.ts';
import { findMisfits } from './helpers/misfits.ts';
import {
  actionButton,
  centreOf,
  moveButton,
  offeredMoves,
  open,
  passPauses,
  savedRecord,
  settle,
  shownScores,
  waitForStatus,
} from './helpers/page.ts';
import { expect, test } from './helpers/test.ts';

const sentence = (page) => page.locator('.prompt.lesson [role="status"]');
const pointed = (page) => page.locator('[data-pointed]');

for (const [game, lang, { steps }, scores] of [
  ['abra', 'zh-TW', abraLesson, [10, 0]],
  ['zoo', 'en', zooLesson, [0, 6]],
]) {
  test(`the first match of ${game} is a lesson that the keyboard finishes, in ${lang}`, async ({ page }) => {
    await open(page, { lang });
    await actionButton(page, `play-${game}`).press('Enter');
    await waitForStatus(page, 'input');
    await expect(page.locator('h1')).toHaveText(/^(Lesson|教學)$/);
    await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
    expect([await page.evaluate(findMisfits), await violationsOn(page)]).toEqual([[], []]);

    const sentences = new Set();
    for (const { move, about = [] } of steps.slice(0, -1).filter(({ say }) => say)) {
      await expect(move ? moveButton(page, move) : actionButton(page, 'continue')).toBeFocused();
      for (const name of about) await expect(page.locator(`.table .${name}`).first()).toBeVisible();
      sentences.add(await sentence(page).textContent());
      await page.keyboard.press('Enter');
    }
    await waitForStatus(page, 'input');
    sentences.add(await sentence(page).textContent());
    expect(sentences.size).toBe(steps.filter(({ say }) => say).length);
    expect(await shownScores(page)).toEqual(scores);
    expect((await offeredMoves(page)).length).toBeGreaterThan(3);
    await expect(page.locator('.spotlight')).toHaveCount(0);

    for (const action of ['pause', 'menu', `play-${game}`]) await actionButton(page, action).click();
    await waitForStatus(page, 'input');
    expect(await savedRecord(page)).toMatchObject({ origin: 'table', journeyTable: 1 });
  });
}

test('a lesson waits for a first move, outlasts a reload and Back, can be skipped, and can be played again', async ({
  page,
}) => {
  await open(page, { game: 'abra' });
  await open(page);
  await actionButton(page, 'play-abra').click();
  await pointed(page).click();
  await settle(page);
  await page.reload();
  await settle(page);
  expect(await offeredMoves(page)).toEqual(['draw yellow']);
  await page.goBack();
  await actionButton(page, 'resume').click();
  await expect(pointed(page)).toHaveAttribute('data-move', 'draw yellow');
  await actionButton(page, 'skip-lesson').click();
  await expect(page.locator('[data-move]')).toHaveCount(4);
  expect(await savedRecord(page)).not.toHaveProperty('deal');
  for (const action of ['pause', 'rules', 'lesson']) await actionButton(page, action).click();
  await expect(pointed(page)).toHaveAttribute('data-move', 'draw red');
});

test('a lesson that an earlier release stored half played is led to its end', async ({ page }) => {
  const { entries } = JSON.parse(readFileSync('test/fixtures/formats/export-1.json', 'utf8'));
  const [key, text] = Object.entries(entries).find(([, stored]) => stored.includes('"origin":"lesson"'));
  await page.addInitScript(([name, save]) => localStorage.setItem(`abra-zoo:${name}`, save), [key, text]);
  await open(page);
  await actionButton(page, 'resume').click();
  await expect(pointed(page)).toHaveAttribute('data-move', 'play wild1');
  while ((await passPauses(page)) === 'input' && (await pointed(page).count()) > 0) await page.keyboard.press('Enter');
  expect(await shownScores(page)).toEqual([0, 4, 3]);
});

test.describe('by touch', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test('a wrong card is only answered, and the sentence follows a card that is picked, reloaded and put back', async ({
    page,
  }) => {
    await open(page, { game: 'zoo' });
    await waitForStatus(page, 'input');
    await page.touchscreen.tap(...(await centreOf(page.locator('.hand-card').first())));
    expect([await offeredMoves(page), await page.locator('.tip').count()]).toEqual([['play lion1'], 0]);
    await expect(page.locator('.wrong-press')).toHaveText('Not here. Follow the arrow!');
    await moveButton(page, 'play lion1').tap();
    await expect(page.locator('.wrong-press')).toHaveCount(0);
    await expect(sentence(page)).toContainText('your card goes into the pile');
    await page.reload();
    await expect(pointed(page)).toHaveAttribute('data-move', 'claim 1 lion');
    await moveButton(page, 'play lion1').tap();
    await expect(sentence(page)).toContainText('Pick the one');
    expect(await offeredMoves(page)).toEqual(['play lion1']);
  });
});
