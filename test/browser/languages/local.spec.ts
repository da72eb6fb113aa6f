import { readFileSync } from 'node:fs';
import { pileRecord } from '../../zoo/called-pile.ts';
import {
  actionButton,
  moveButton,
  open,
  passPauses,
  playMove,
  press,
  settle,
  switchTo,
  waitForStatus,
} from '../helpers/page.ts';
import { GAMES, recordOf, recordWhere } from '../helpers/records.ts';
import { lookAtDialog } from '../helpers/screens.ts';
import { expect } from '../helpers/test.ts';
import { playOwnMoves } from '../online/devices.ts';
import { NAMES, test } from './reader.ts';

test.use({ viewport: { width: 360, height: 640 }, reducedMotion: 'reduce', locale: 'en' });

// Every run gets the same deals, and so the same words.
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    crypto.getRandomValues = (numbers) => numbers.fill(30);
  }),
);

const CHEAPLY = { renderer: 'canvas' };
const tableOf = (game, players) => recordOf(game, players, { names: ['You', ...NAMES] });
const within = (game, look) => (stop) => look(`${game} ${stop}`);

test('the menu and what opens from it read well in every language', async ({ page, readerOf }) => {
  const look = await readerOf(page);
  await open(page, CHEAPLY);
  await look('menu');
  await lookAtDialog(page, look, 'settings');
  await page.evaluate((games) => {
    for (const game of games) localStorage.setItem(`abra-zoo:journey:${game}`, '{"format":1,"reached":3,"stars":[]}');
  }, GAMES);
  await open(page, CHEAPLY);
  await lookAtDialog(page, look, 'more-zoo');
  for (const game of GAMES) {
    await lookAtDialog(page, look, `rules-${game}`);
    await press(page, `set-up-${game}`);
    await lookAtDialog(page, within(game, look), 'house-rules');
    if (game === 'abra') {
      await press(page, 'house-rules');
      await page.getByLabel('For children').check();
      await page.keyboard.press('Escape');
      await look('set-up');
    }
    await press(page, 'menu', `journey-${game}`);
    await page.locator(game === 'abra' ? '.side-stop' : '[data-table="3"]').click();
    await look(`${game} journey`);
    await press(page, 'back');
  }
  await switchTo(page, { ...tableOf('zoo', ['human', 'easy', 'hard']), moves: ['draw'] });
  await press(page, 'pause', 'menu');
  await look('menu with a save');
});

async function walkAbra(page, look) {
  const table = tableOf('abra', ['human', 'easy', 'medium', 'hard']);
  const isTense = ({ isPerson, view, legal }) =>
    isPerson &&
    view.exam > 1 &&
    view.apprentices[0].cards.length > 2 &&
    view.apprentices.some(({ failure }) => failure) &&
    legal.includes('potion blue');
  await switchTo(page, recordWhere(table, isTense));
  await passPauses(page);
  await look('table');
  await askForHint(page, look);
  await playMove(page, 'potion blue');
  await passPauses(page);
  await look('potion');

  const people = recordOf('abra', Array(5).fill('human'), { names: NAMES });
  await switchTo(
    page,
    recordWhere(people, ({ move, state, after }) => move === 'take' && after.exam > state.exam),
  );
  await passPauses(page);
  await look('diploma');
  await playMove(page, 'take');
  await waitForStatus(page, 'paused');
  await look('marks');
}

async function walkZoo(page, look) {
  const table = tableOf('zoo', ['human', 'easy', 'medium', 'hard']);
  await switchTo(
    page,
    recordWhere(table, ({ isPerson, view }) => isPerson && view.bids.length > 5),
  );
  await passPauses(page);
  await look('table');
  await askForHint(page, look);
  await lookAtDialog(page, look, 'pause');

  const pile = ['unify-species', 'unify-count', 'ban', 'fox2', 'lion3', 'rabbit2', 'elephant2', 'elephant2'];
  await switchTo(page, pileRecord(Array(6).fill('human'), pile, '20 elephant', { names: NAMES }));
  await look('curtain');
  await passPauses(page);
  await moveButton(page, 'call').click();
  await waitForStatus(page, 'paused');
  await look('verdict');
}

async function askForHint(page, look) {
  await press(page, 'hint');
  await expect(page.locator('[data-pointed]')).toBeVisible();
  await look('hint');
}

for (const [game, walkTable] of Object.entries({ abra: walkAbra, zoo: walkZoo })) {
  test(`the lesson and the table of ${game} read well in every language`, async ({ page, readerOf }) => {
    const look = within(game, await readerOf(page));
    await open(page, CHEAPLY);
    await press(page, `play-${game}`);
    await waitForStatus(page, 'input');
    await look('lesson');
    for (const _ of [1, 2, 3]) {
      await page.locator('[data-pointed], [data-action="continue"]').first().click();
      await settle(page);
    }
    await look('lesson later');
    await press(page, 'skip-lesson');
    await expect(page.locator('.opening-goals')).toBeVisible();
    await look('goals');
    await walkTable(page, look);
  });

  test(`the results, review and puzzles of ${game} read well in every language`, async ({ page, readerOf }) => {
    const look = within(game, await readerOf(page));
    await open(page, CHEAPLY);
    await press(page, `play-${game}`, 'skip-lesson');
    await playOwnMoves(page, () => ['call', 'take', 'keep', 'draw']);
    await look('results');
    await press(page, 'review');
    await expect(page.locator('[data-accuracy]')).toBeVisible({ timeout: 90_000 });
    await look('review');
    await press(page, 'leave-replay', 'menu', 'matches');
    await expect(page.locator('.standings')).toBeVisible();
    if (game === 'zoo') await page.getByRole('radio', { name: 'Trophies' }).check();
    await look('statistics');

    await page.keyboard.press('Escape');
    await press(page, `puzzles-${game}`);
    await expect(actionButton(page, 'next-puzzle')).toBeVisible();
    if (game === 'abra') await look('puzzles');
    await press(page, 'next-puzzle');
    await waitForStatus(page, 'input');
    const [{ answer }] = JSON.parse(readFileSync(`src/games/${game}/puzzles.json`, 'utf8'));
    for (const move of answer) await playMove(page, move);
    await expect(page.locator('[data-verdict]')).toBeVisible();
    await look('puzzle solved');
  });
}
