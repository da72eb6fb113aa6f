import { UNDO_MS } from '../../src/charts/table-setup.ts';
import { stacked } from '../../src/core/lesson.ts';
import { BOX } from '../../src/games/zoo/engine/cards.ts';
import { pileRecord } from '../zoo/called-pile.ts';
import { holdFrames, watchFrames } from './helpers/canvas.ts';
import {
  actionButton,
  centreOf,
  moveButton,
  offeredMoves,
  openRecord,
  savedRecord,
  statusOf,
  switchTo,
  waitForStatus,
} from './helpers/page.ts';
import { recordOf } from './helpers/records.ts';
import { expect, test } from './helpers/test.ts';

const SOLO = ['human', 'easy', 'easy'];
const TURN = pileRecord(SOLO, ['fox2', 'rabbit2', 'wild1', 'lion3'], '4 fox');
const TWO_BANS = pileRecord(SOLO, ['fox2', 'ban', 'lion3', 'unify-species', 'ban', 'rabbit2', 'fox3'], '9 fox');
const AFTER_A_CALL = recordOf('zoo', ['human', 'easy'], {
  deal: stacked(BOX, [
    'fox1',
    'wild2',
    'unify-species',
    'lion1',
    'lion2',
    'mouse1',
    'mouse2',
    'fox2',
    'fox3',
    'lion3',
    'fox1',
  ]),
  moves: ['play fox1', 'claim 1 fox', 'call', 'play mouse1', 'claim 1 mouse'],
});

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

const movesMade = async (page) => (await savedRecord(page)).moves.slice(TURN.moves.length);
const picked = (page) => page.locator('.hand-card[aria-pressed="true"]');

/** Runs in the page: the moment for a second thought lasts until the test ends it, however slow the machine is. */
function holdSecondThoughts(undoMs) {
  const usual = window.setTimeout;
  window.setTimeout = (callback, delay, ...rest) => {
    if (delay !== undoMs) return usual(callback, delay, ...rest);
    window.endSecondThought = callback;
    return 0;
  };
}

test('before a round’s first claim, its place holds one line', async ({ page }) => {
  const line = page.locator('.nothing-claimed, .last-call');
  await openRecord(page, recordOf('zoo', ['human', 'easy']));
  await expect(line).toHaveText(['No claim yet']);
  await openRecord(page, { ...AFTER_A_CALL, moves: [...AFTER_A_CALL.moves, 'call'] });
  await expect(line).toHaveText(['Last round: 1 mouse claimed, 1 found.']);
});

test.describe('slips', () => {
  test.beforeEach(async ({ page }) => {
    await page.addInitScript(holdSecondThoughts, UNDO_MS);
    await openRecord(page, TURN, { speed: 'normal' });
  });

  test('a tap on the deck puts a picked card back, and Call with one can be undone', async ({ page }) => {
    await moveButton(page, 'play fox1').tap();
    await moveButton(page, 'draw').tap();
    await expect(picked(page)).toHaveCount(0);
    await moveButton(page, 'play fox1').tap();
    await moveButton(page, 'call').tap();
    await actionButton(page, 'undo').tap();
    await waitForStatus(page, 'input');
    await expect(picked(page)).toHaveAttribute('data-move', 'play fox1');
    expect(await movesMade(page)).toEqual([]);
  });

  test('a second tap makes no move, and Call takes the place of a claim that is waiting', async ({ page }) => {
    const line = page.locator('.second-thought');
    const [claim, call] = [await centreOf(moveButton(page, 'claim 5 fox')), await centreOf(moveButton(page, 'call'))];
    for (const [spot, waiting] of [
      [claim, 'Claiming 5 foxes'],
      [call, 'Calling'],
    ]) {
      for (const _ of ['tap', 'double tap']) {
        await page.touchscreen.tap(...spot);
        await expect(line).toContainText(waiting);
      }
    }
    expect(await movesMade(page)).toEqual([]);
    await page.evaluate('endSecondThought()');
    await expect.poll(() => movesMade(page)).toEqual(['call']);
  });

  test('a tap beside Call does nothing, one on its edge can be undone, and a sure one calls', async ({ page }) => {
    const { x, y, width, height } = await moveButton(page, 'call').boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height + 3);
    expect(await statusOf(page)).toBe('input');
    await page.touchscreen.tap(x + width / 2, y + 3);
    await actionButton(page, 'undo').tap();
    await moveButton(page, 'call').tap();
    await expect.poll(() => movesMade(page)).toEqual(['call']);
  });

  test('raised claims stay raised for the whole turn', async ({ page }) => {
    for (const _ of [6, 7]) await actionButton(page, 'raise-more').tap();
    await moveButton(page, 'claim 7 fox').tap();
    await page.locator('.hand-card').nth(1).tap();
    await expect(moveButton(page, 'claim 7 fox')).toBeVisible();
    await moveButton(page, 'play fox1').tap();
    await moveButton(page, 'draw').tap();
    await expect(moveButton(page, 'call')).toHaveCount(0);
    await expect(moveButton(page, 'claim 7 fox')).toBeVisible();
  });

  test('a claim before a card can be undone, or given a card, and else is made with no second press', async ({
    page,
  }) => {
    await moveButton(page, 'claim 5 fox').tap();
    expect([await statusOf(page), await offeredMoves(page)]).toEqual(['busy', []]);
    await actionButton(page, 'undo').tap();
    await moveButton(page, 'claim 5 fox').tap();
    await page.locator('.hand-card').nth(1).tap();
    await expect(picked(page)).toHaveAttribute('data-move', 'play fox1');
    await picked(page).tap();
    await expect(picked(page)).toHaveCount(0);
    await moveButton(page, 'claim 5 fox').click();
    expect(await movesMade(page)).toEqual([]);
    await page.evaluate('endSecondThought()');
    await expect.poll(async () => (await movesMade(page))[0]).toBe('claim 5 fox');
  });
});

test('a hint’s claim is on offer, whatever the stepper did before', async ({ page }) => {
  // With five foxes of their own in the pile, the player has no reason to call.
  const record = pileRecord(SOLO, ['fox3', 'rabbit2', 'rabbit2', 'fox2'], '2 fox');
  const pointed = page.locator('[data-pointed]');
  for (const moves of [record.moves, [...record.moves, 'draw']]) {
    await openRecord(page, { ...record, moves });
    for (const action of ['raise-more', 'raise-more', 'raise-less', 'hint']) await actionButton(page, action).click();
    await expect(pointed).toHaveCount(1, { timeout: 30_000 });
    const advice = await pointed.getAttribute('data-move');
    if (advice === 'draw') continue;
    if (advice.startsWith('play')) {
      await actionButton(page, 'raise-more').click();
      await pointed.click();
    }
    await expect(pointed).toHaveAttribute('data-move', /^claim/);
  }
});

test('the claim stands once, tips wait for a first call and come once each, and a picked card is explained', async ({
  page,
}) => {
  await openRecord(page, TURN);
  const seenText = await page.locator('.table').evaluate((table) => {
    const copy = table.cloneNode(true);
    for (const unseen of copy.querySelectorAll('.spoken')) unseen.remove();
    for (const picture of copy.querySelectorAll('img')) picture.replaceWith(picture.src.includes('fox') ? ' fox' : '');
    return copy.textContent;
  });
  expect(seenText.match(/4 fox/g)).toHaveLength(1);

  const prompt = page.locator('.prompt');
  await expect(prompt).toContainText('Your turn: pick');
  for (const [seed, tip] of [
    /New card: A wild/,
    /New card: “All same”/,
    /the deck’s top card/,
    /keep your cards/,
  ].entries()) {
    await switchTo(page, { ...AFTER_A_CALL, seed });
    await expect(prompt).toContainText(tip);
    await moveButton(page, 'call').click();
    await waitForStatus(page, 'paused');
  }
  await switchTo(page, { ...AFTER_A_CALL, seed: 9 });
  await page.reload();
  await expect(prompt).toContainText('Your turn: pick');
  await moveButton(page, 'play lion1').click();
  await expect(prompt).toContainText('you may bluff too');
  await moveButton(page, 'play wild2').click();
  await expect(prompt).toContainText('A wild counts as whichever animal is claimed.');
  await moveButton(page, 'play lion1').click();
  await expect(prompt).toContainText('Your turn:');
});

test('a claim with a note keeps off its bubble’s edge, and a tip of three lines off the deck', async ({ page }) => {
  await openRecord(page, { ...AFTER_A_CALL, moves: [...AFTER_A_CALL.moves.slice(0, 3), 'draw', 'claim 1 mouse'] });
  await page.locator('.guiding .line span').evaluate((words) => words.replaceChildren('A long reason. '.repeat(8)));
  const boxOf = (selector) => page.locator(selector).evaluate((part) => part.getBoundingClientRect().toJSON());
  await expect.poll(async () => (await boxOf('.said')).bottom - (await boxOf('.said small')).bottom).toBeGreaterThan(3);
  const [deck, tip, card] = await Promise.all(['.stack.deck', '.guiding .line', '.new-card'].map(boxOf));
  expect(tip.height).toBeGreaterThan(40);
  expect(tip.top).toBeGreaterThan(deck.bottom);
  expect(tip.bottom).toBeLessThan(card.top + 3);
});

test('a key’s badge is clear of the count on each card and claim', async ({ page }) => {
  await openRecord(page, TURN);
  await page.keyboard.press('2');
  const corners = await page.locator('.hand-card, .claims button').evaluateAll((controls) =>
    controls.map((control) => {
      const { left, top, height } = getComputedStyle(control, '::after');
      const [x, y] = [Number.parseFloat(left) / control.offsetWidth, Number.parseFloat(top) / control.offsetHeight];
      return Number.parseFloat(height) > 0 && (control.matches('.hand-card') ? x > 0.5 : y > 0.7);
    }),
  );
  expect(corners).toEqual(Array(10).fill(true));
});

test('a verdict has the same facts when it is skipped to, and with reduced motion', async ({ page }) => {
  await watchFrames(page);
  const verdicts = [];
  for (const reducedMotion of ['no-preference', 'reduce']) {
    await page.emulateMedia({ reducedMotion });
    await openRecord(page, TWO_BANS, { speed: 'fast' });
    await holdFrames(page, reducedMotion !== 'reduce');
    await moveButton(page, 'call').click();
    if (reducedMotion !== 'reduce') await page.keyboard.press('s');
    await holdFrames(page, false);
    await waitForStatus(page, 'paused');
    verdicts.push(await page.locator('.stamp, .commentary[role="status"], .over-card').allTextContents());
  }
  expect(verdicts[1]).toEqual(verdicts[0]);
  expect(verdicts[0].slice(0, 4)).toEqual([
    'True!9 foxes claimed, 10 found',
    'You take 7 penalty cardsThe 2 bans cancel each other. All same: all animals count as foxes.',
    '2 foxes. Mei, from deck',
    'Ban. Ben, from deck',
  ]);
});
