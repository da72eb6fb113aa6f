// Plays the built page through its public attributes alone. Where nothing is opened, `page` may also be a frame.
import { expect } from '@playwright/test';
import { seededRandom } from '../../../src/core/random.ts';

const MOST_STEPS = 3000;

/** The statuses at which the page waits for a person. */
export const AT_REST = ['input', 'paused', 'over', 'menu', 'error', 'replay'];

export const moveButton = (page, move) => page.locator(`[data-move="${move}"]`);

/** A dialog's own button comes before one of the same name behind it. */
export const actionButton = (page, action) => page.locator(`[data-action="${action}"]`).last();

const UNDER_MORE = /^(?:(?:journey|set-up|daily|puzzles|rules)-(\w+)|matches)$/;

/** Presses buttons one after another. For one that the menu keeps under a game's More, it opens that first. */
export async function press(page, ...actions) {
  for (const action of actions) {
    const [isUnderMore, game = 'abra'] = UNDER_MORE.exec(action) ?? [];
    if (isUnderMore) await actionButton(page, `more-${game}`).click();
    await actionButton(page, action).click();
  }
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

export async function downloadBy(page, action) {
  const [download] = await Promise.all([page.waitForEvent('download'), actionButton(page, action).click()]);
  return download;
}

export const fragmentOf = (record, kind = 'match') =>
  `#${kind}=${Buffer.from(JSON.stringify(record)).toString('base64url')}`;

/** A relative address. It is instant and muted unless `options` says otherwise; null leaves an option out. */
export function addressOf(options = {}, fragment = '') {
  const given = Object.entries({ speed: 'instant', mute: 1, ...options }).filter(([, value]) => value !== null);
  return `./?${new URLSearchParams(given)}${fragment}`;
}

export const statusOf = (page) => page.locator('main').getAttribute('data-status');

/** Waits for any of these statuses, and returns the one that came. */
export async function waitForStatus(page, ...statuses) {
  const read = (wanted) => wanted.find((status) => document.querySelector('main')?.dataset.status === status);
  const found = await page.waitForFunction(read, statuses, { polling: 10, timeout: 60_000 }).catch(async (cause) => {
    const status = await page.evaluate(() => document.querySelector('main')?.dataset.status);
    throw new Error(`The status stayed "${status}", and never became ${statuses.join(' or ')}.`, { cause });
  });
  return found.jsonValue();
}

export const settle = (page) => waitForStatus(page, ...AT_REST);

/** Opens an address, such as `{ game: 'zoo', seats: 'human,easy' }`, and returns the status at which it rests. */
export async function open(page, options = {}, fragment = '') {
  // An address that differs only in its fragment would not load the page afresh.
  if (page.url() !== 'about:blank') await page.goto('about:blank');
  await page.goto(addressOf(options, fragment));
  return settle(page);
}

export const openRecord = (page, record, options = {}) => open(page, options, fragmentOf(record));

/** Opens a record in the page that is already loaded, which is much quicker. */
export async function switchTo(page, record) {
  const follow = (fragment) =>
    new Promise((resolve) => {
      addEventListener('hashchange', () => setTimeout(resolve), { once: true });
      location.hash = fragment;
    });
  await page.evaluate(follow, fragmentOf(record));
  return settle(page);
}

export const offeredMoves = (page) =>
  page.locator('[data-move]').evaluateAll((buttons) => buttons.map(({ dataset }) => dataset.move));

/** By seat. */
export const shownScores = (page) =>
  page.locator('[data-seat]').evaluateAll((plates) => {
    const bySeat = plates.toSorted((first, second) => first.dataset.seat - second.dataset.seat);
    return bySeat.map(({ dataset }) => Number(dataset.score));
  });

/** Every match in storage, the latest first. Each is a record with a few fields added. */
export const savedRecords = (page) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith('abra-zoo:match:'))
      .map((key) => JSON.parse(localStorage.getItem(key)))
      .sort((first, second) => second.savedAt - first.savedAt),
  );

export const savedRecord = async (page) => (await savedRecords(page))[0];

const click = (button) => button.click();

/** Makes a named move, bringing up the potion's buttons if need be. */
export async function playMove(page, move, press = click) {
  if (move.startsWith('potion') && (await moveButton(page, move).count()) === 0) {
    await press(actionButton(page, 'use-potion'));
  }
  await press(moveButton(page, move));
}

/** Picks a kind of move first, so that five claims are no likelier than one call. It never declines a diploma. */
function pickMove(moves, random) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const kindOf = (move) => move.split(' ')[0];
  const kind = pick([...new Set(moves.filter((move) => move !== 'decline').map(kindOf))]);
  return pick(moves.filter((move) => kindOf(move) === kind));
}

/** Makes one of the moves on offer, and returns it. A card from Zoo's hand goes with a claim. */
export async function playAnyMove(page, random = seededRandom(1), press = click) {
  const potion = actionButton(page, 'use-potion');
  if (random() < 0.5 && (await potion.count()) > 0) await press(potion);
  const moves = await offeredMoves(page);
  expect(moves, 'the moves on offer').not.toEqual([]);
  const move = pickMove(moves, random);
  await press(moveButton(page, move));
  if (!move.startsWith('play')) return move;
  const claims = (await offeredMoves(page)).filter((offered) => offered.startsWith('claim'));
  await press(moveButton(page, pickMove(claims, random)));
  return move;
}

/** Plays until the results are up. `press` gets each button; `onRest` is awaited with the status before each step. */
export async function playToResults(page, { seed = 1, press = click, onRest = async (_status) => {} } = {}) {
  const random = seededRandom(seed);
  for (let step = 0; step < MOST_STEPS; step++) {
    const status = await settle(page);
    expect(['input', 'paused', 'over']).toContain(status);
    await onRest(status);
    if (status === 'over') return;
    await (status === 'paused' ? press(actionButton(page, 'continue')) : playAnyMove(page, random, press));
  }
  throw new Error(`The match did not end in ${MOST_STEPS} steps.`);
}

/** Lifts curtains and passes results until a person is to move or the match is over. Returns that status. */
export async function passPauses(page) {
  let status = await settle(page);
  for (; status === 'paused'; status = await settle(page)) await actionButton(page, 'continue').click();
  return status;
}
