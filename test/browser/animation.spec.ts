import { holdFrames, pixelsOf, waitUntilStill, watchFrames } from './helpers/canvas.ts';
import {
  actionButton,
  addressOf,
  moveButton,
  open,
  openRecord,
  passPauses,
  playMove,
  savedRecord,
  settle,
  shownScores,
  statusOf,
  switchTo,
  waitForStatus,
} from './helpers/page.ts';
import { GAMES, recordOf, turnWhere } from './helpers/records.ts';
import { expect, test } from './helpers/test.ts';

const PEOPLE = ['human', 'human'];
const UPRIGHT = { width: 360, height: 640 };
/** Several times what a bot takes to think at the speed used here. */
const BOTS_PATIENCE_MS = 500;

const movesMade = async (page) => (await savedRecord(page))?.moves.length ?? 0;
const turnThatScores = (game) =>
  turnWhere(recordOf(game, PEOPLE), ({ after }) => after.toAct !== null && Math.max(...after.scores) > 0);

function setHidden(page, isHidden) {
  // Playwright keeps every page visible.
  return page.evaluate((hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    Object.defineProperty(document, 'visibilityState', { value: hidden ? 'hidden' : 'visible', configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, isHidden);
}

/** Makes a move whose animation stays at its first frame. */
async function freezeAt(page, move) {
  await passPauses(page);
  await holdFrames(page);
  await playMove(page, move);
  expect(await statusOf(page)).toBe('busy');
}

test.beforeEach(({ page }) => watchFrames(page));

for (const game of GAMES) {
  test(`${game}’s last move is acted out, with no score ahead of it, through to the results`, async ({ page }) => {
    const turn = turnWhere(recordOf(game, PEOPLE), ({ after }) => after.toAct === null);
    await openRecord(page, turn.record, { speed: 'fast' });
    await freezeAt(page, turn.move);
    expect(await shownScores(page)).toEqual(turn.state.scores);
    await holdFrames(page, false);
    expect(await passPauses(page)).toBe('over');
    expect(await shownScores(page)).toEqual(turn.after.scores);
    await waitUntilStill(page);
  });
}

test('the pause and a hidden tab each stop a show and its drawing, and it then goes on', async ({ page }) => {
  await page.goto(addressOf({ game: 'abra', seats: 'easy,easy', seed: 1, speed: 'fast' }));
  await expect.poll(() => movesMade(page)).toBeGreaterThan(0);
  for (const setHeld of [() => page.keyboard.press('Escape'), setHidden]) {
    await setHeld(page, true);
    await waitUntilStill(page);
    const made = await movesMade(page);
    await page.waitForTimeout(BOTS_PATIENCE_MS);
    expect(await movesMade(page)).toBe(made);
    await setHeld(page, false);
    await expect.poll(() => movesMade(page)).toBeGreaterThan(made + 1);
  }
});

test('a table that is left mid-animation can be gone on with', async ({ page }) => {
  const turn = turnThatScores('zoo');
  await openRecord(page, turn.record, { speed: 'fast' });
  await freezeAt(page, turn.move);
  await actionButton(page, 'pause').click();
  await actionButton(page, 'menu').click();
  await holdFrames(page, false);
  await actionButton(page, 'resume').click();
  await waitForStatus(page, 'paused');
  expect(await shownScores(page)).toEqual(turn.after.scores);
  await passPauses(page);
  await playMove(page, 'draw');
  await waitForStatus(page, 'input');
});

test('a table is baked behind the loading screen, which can be left, and which needs no frame to end', async ({
  page,
}) => {
  await open(page);
  await holdFrames(page);
  const leaveWhileBaking = async () => {
    document.querySelector('[data-action="play-abra"]').click();
    while (!(document.querySelector('#stage canvas')?.width > 2)) await new Promise((resolve) => setTimeout(resolve));
    const isCovered = document.querySelector('.screen.loading') !== null;
    history.back();
    return isCovered;
  };
  expect(await page.evaluate(leaveWhileBaking)).toBe(true);
  await waitForStatus(page, 'menu');
  await actionButton(page, 'play-zoo').click();
  await waitForStatus(page, 'input');
  await holdFrames(page, false);
  await waitUntilStill(page);
});

test('"skip to scoring" needs no frame to come to the marks', async ({ page }) => {
  const leavesBots = ({ isPerson, state, after }) =>
    isPerson && after.exam === state.exam && after.apprentices.map(({ status }) => status).join() === 'passed,in,in';
  const { record, move } = turnWhere(recordOf('abra', ['human', 'easy', 'easy']), leavesBots);
  await openRecord(page, record, { speed: 'fast' });
  await freezeAt(page, move);
  await page.keyboard.press('s');
  await actionButton(page, 'skip-to-scoring').click();
  await expect(page.locator('.mark-sheet')).toBeVisible();
});

test.describe('with reduced motion', () => {
  test.use({ reducedMotion: 'reduce' });

  const INTERRUPTIONS = {
    async 'taps that skip it'(page) {
      while ((await statusOf(page)) === 'busy') await page.mouse.click(320, 200);
    },
    'a turn of the device': (page) => page.setViewportSize(UPRIGHT),
    async 'a pause and a change of speed'(page) {
      await actionButton(page, 'pause').click();
      await page.getByRole('radio', { name: 'Instant' }).check();
      await actionButton(page, 'unpause').click();
    },
  };

  for (const game of GAMES) {
    test(`${game}’s table ends as a fresh one is drawn, whatever interrupts an animation`, async ({ page }) => {
      const { record, move } = turnThatScores(game);
      const next = { ...record, moves: [...record.moves, move] };
      await open(page, { speed: 'fast', renderer: 'canvas' });
      for (const [interruption, interrupt] of Object.entries(INTERRUPTIONS)) {
        await switchTo(page, record);
        await freezeAt(page, move);
        await interrupt(page);
        await holdFrames(page, false);
        await passPauses(page);
        const pixels = await pixelsOf(page);
        expect(await savedRecord(page)).toMatchObject(next);
        await switchTo(page, next);
        await passPauses(page);
        expect(await pixelsOf(page), interruption).toBe(pixels);
      }
    });
  }

  test('nothing in the page is animated', async ({ page }) => {
    await open(page, { game: 'zoo', seats: 'human,easy', seed: 1, speed: 'fast' });
    await moveButton(page, 'draw').click();
    await playMove(page, 'claim 1 mouse');
    await settle(page);
    const isAnimated = (element) => {
      const { animationDuration, transitionDuration } = getComputedStyle(element);
      return /[1-9]/.test(animationDuration + transitionDuration);
    };
    expect(await page.evaluate(`[...document.querySelectorAll('*')].filter(${isAnimated}).length`)).toBe(0);
  });
});
