import { readFile } from 'node:fs/promises';
import {
  actionButton,
  downloadBy,
  moveButton,
  open,
  openRecord,
  playToResults,
  savedRecord,
  settle,
  shownScores,
  switchTo,
  waitForStatus,
} from './helpers/page.ts';
import { finished, GAMES, recordOf, stateOf, turnOf } from './helpers/records.ts';
import { expect, test } from './helpers/test.ts';

test.use({ reducedMotion: 'reduce' });

async function downloadRecord(page) {
  const download = await downloadBy(page, 'download-record');
  return JSON.parse(await readFile(await download.path(), 'utf8'));
}

/** The results must be those of the record that they offer. */
async function expectResults(page) {
  const record = await downloadRecord(page);
  const { toAct, scores, winners } = stateOf(record);
  expect([toAct, await shownScores(page)]).toEqual([null, scores]);
  await expect(page.locator('.ranking .winner')).toHaveCount(winners.length);
  return record;
}

/** Runs in the page: all that the contract says of a table at rest. */
function readTable() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const isUsable = (button) => button.matches('button:enabled:not([aria-disabled])');
  const [key] = Object.keys(localStorage).filter((name) => name.startsWith('abra-zoo:match:'));
  return {
    record: JSON.parse(localStorage.getItem(key)),
    moves: all('[data-move]').map((button) => isUsable(button) && button.dataset.move),
    hasPotion: all('[data-action="use-potion"]').length > 0,
    scores: all('[data-seat]').map(({ dataset }) => Number(dataset.score)),
  };
}

/** Every legal move has one button, but for potions, which have one between them, and all but the lowest claims. */
async function expectLegalOffer(page) {
  const { record, moves, hasPotion, scores } = await page.evaluate(readTable);
  const { legal, state, isPerson } = turnOf(record);
  const isLowest = (move) => move === legal.find((other) => other.endsWith(` ${move.split(' ')[2]}`));
  const shown = legal.filter((move) => (move.startsWith('claim') ? isLowest(move) : !move.startsWith('potion')));
  expect({ isPerson, moves: moves.toSorted(), hasPotion, scores }).toEqual({
    isPerson: true,
    moves: shown.toSorted(),
    hasPotion: legal.some((move) => move.startsWith('potion')),
    scores: state.scores,
  });
}

for (const game of GAMES) {
  for (const seats of ['human,hard,easy', 'human,human']) {
    test(`${game} is played to its results by ${seats}, with the legal moves on offer`, async ({ page }) => {
      await open(page, { game, seats, seed: 7 });
      await playToResults(page, { onRest: (status) => status === 'input' && expectLegalOffer(page) });
      const record = await expectResults(page);
      expect(Object.keys(record)).toEqual(['format', 'game', 'seed', 'seats', 'moves']);
      expect([record.game, record.seed, record.seats.map(({ player }) => player).join()]).toEqual([game, 7, seats]);
    });
  }

  test(`${game} is played to its results by keyboard alone, with the focus always in sight`, async ({ page }) => {
    const focused = () =>
      page.evaluate(() => {
        const element = document.activeElement;
        const isRinged = element.matches(':focus-visible') && getComputedStyle(element).outlineStyle !== 'none';
        return isRinged ? (element.dataset.move ?? element.dataset.action ?? '') : null;
      });
    await open(page, { game, seats: 'human,easy', seed: 2 });
    await page.keyboard.press('ArrowRight');
    for (let turn = 0; (await settle(page)) !== 'over'; turn++) {
      const control = await focused();
      expect(control, 'the control with the focus').toBeTruthy();
      if (game === 'zoo' && control !== 'continue') {
        // A card and then the boldest claim, which the bot soon calls.
        if (control.startsWith('play')) await page.keyboard.press(turn % 2 ? 'Space' : 'd');
        await settle(page);
        await page.keyboard.press((await page.locator('[data-key="T"]').count()) > 0 ? 't' : 'c');
        continue;
      }
      if (control.startsWith('draw') && turn % 2) await page.keyboard.press('ArrowRight');
      await page.keyboard.press('Enter');
      expect(turn).toBeLessThan(500);
    }
    await expect.poll(focused).toBe('rematch');
    await page.keyboard.press('Enter');
    await waitForStatus(page, 'input', 'paused');
  });

  test(`a show of ${game} with every level of bot plays itself`, async ({ page }) => {
    const start = finished(recordOf(game, ['easy', 'medium', 'hard', 'master']), 16);
    expect(await openRecord(page, start)).toBe('over');
    expect((await expectResults(page)).moves.slice(0, start.moves.length)).toEqual(start.moves);
  });
}

test.describe('by touch', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  for (const [game, move] of [
    ['abra', 'draw green'],
    ['zoo', 'draw'],
  ]) {
    test(`a long press in ${game} explains and makes no move, and taps finish a match`, async ({ page }) => {
      await open(page, { game, seats: 'human,easy', seed: 1 });
      const { x, y, width, height } = await moveButton(page, move).boundingBox();
      const touches = await page.context().newCDPSession(page);
      const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
      await touches.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
      await expect(page.getByRole('tooltip')).toBeVisible();
      await touches.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await page.getByRole('tooltip').tap();
      await expect(page.getByRole('tooltip')).toHaveCount(0);
      await actionButton(page, 'log').tap();
      await waitForStatus(page, 'paused');
      expect((await savedRecord(page)).moves).toEqual([]);

      await switchTo(page, finished(recordOf(game, ['human', 'easy']), 6));
      await playToResults(page, { press: (button) => button.tap() });
      await expectResults(page);
    });
  }
});
