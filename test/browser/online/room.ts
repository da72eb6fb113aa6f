// A room with a big screen, whose phones are programs.
import { GAMES } from '../../../src/games/registry.ts';
import { TableClient } from '../../../src/online/client.ts';
import { expect } from '../helpers/test.ts';
import { test as withDevices } from './devices.ts';

export const TV = { viewport: { width: 1920, height: 1080 }, reducedMotion: 'reduce' };

export const test = withDevices.extend({
  /** Seats programs with the role of phones. */
  async handsAt({ pageErrors: _ }, use) {
    const rooms = [];
    await use(async (server, code, names) => {
      const hands = [];
      rooms.push(hands);
      for (const name of names) {
        hands.push(new TableClient(server, code, undefined, 'hand'));
        expect(await hands.at(-1).sit({ name })).toBeNull();
      }
      return hands;
    });
    for (const hand of rooms.flat()) hand.close();
  },
});

/** Runs in the page: lists the words that could not be read from three metres, that a TV might crop, or that its buttons would hide. */
export function findUnreadable() {
  const faults = [];
  const bar = document.querySelector('.stage-controls').getBoundingClientRect();
  const texts = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: element } = texts.currentNode;
    if (!data.trim() || !element.checkVisibility() || element.closest('.spoken')) continue;
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    if (size < 23.99) faults.push(`“${data}” is ${size} px`);
    const range = new Range();
    range.selectNode(texts.currentNode);
    const { left, right, top, bottom } = (element.closest('.name') ?? range).getBoundingClientRect();
    // A font's own box is taller than its letters.
    const isSafe = left >= 95 && right <= 1825 && top + size / 5 >= 53 && bottom - size / 5 <= 1027;
    if (!isSafe) faults.push(`“${data}” is in the outer 5%`);
    const isUnderBar = left < bar.right && right > bar.left && top < bar.bottom && bottom > bar.top;
    const mayBeHidden = element.closest('.title, .house-sign, .stage-rules, .reaction');
    if (isUnderBar && !mayBeHidden) faults.push(`“${data}” is under the buttons`);
  }
  return faults;
}

/** As wide as names can be, and alike but for their last letters. */
export const LIKE_NAMES = ['WWWWWWWWWWWWWXYZ', 'WWWWWWWWWWWWWQRS'];

/** Runs in the page: lists the places where one of those has been shortened to what it shares with the other. */
export function findLikeNames() {
  const faults = [];
  const texts = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: element } = texts.currentNode;
    const at = data.search(/XYZ|QRS/);
    if (at < 0 || !element.checkVisibility() || element.closest('.spoken')) continue;
    const range = new Range();
    range.setStart(texts.currentNode, at);
    range.setEnd(texts.currentNode, at + 1);
    for (let box = element; box; box = box.parentElement) {
      const isCut = range.getBoundingClientRect().right > box.getBoundingClientRect().right + 1;
      if (isCut && getComputedStyle(box).overflowX !== 'visible') faults.push(`“${data}” is cut by .${box.className}`);
    }
  }
  return faults;
}

/** Claims in Zoo stay low until the host makes a wild one, so that the host soon loses. In Abra everyone stops early. */
function movesFor({ game, view, mine }) {
  const moves = GAMES[game].engine.legalMoves(view);
  if (game === 'abra') return [moves.find((move) => !move.startsWith('draw')) ?? moves[0]];
  const [lowest, highest] = [0, -1].map((at) => moves.filter((move) => move.startsWith('claim')).at(at));
  if (lowest) return [mine[0] === 0 && view.bids.length > 3 ? highest : lowest];
  return [moves.includes('draw') ? 'draw' : moves.at(-1)];
}

/** Makes the next move, and waits until the phones have been told of it. */
export async function playOn(hands, choose = movesFor) {
  const matches = () => hands.map((hand) => hand.match.get());
  const toAct = () => matches().find((match) => match && match.view.toAct === match.mine[0]);
  await expect.poll(() => Boolean(toAct()), { intervals: [5] }).toBe(true);
  const match = toAct();
  const { moveCount } = match;
  expect(await match.submit(match.mine[0], choose(match), moveCount)).toBeNull();
  await expect.poll(() => matches().every((each) => each.moveCount > moveCount), { intervals: [5] }).toBe(true);
}

/** Whole tables do not wait for the stage. */
export async function finishMatch(hands) {
  await Promise.all(hands.map((hand) => hand.setRole('table')));
  while (hands[0].match.get().view.toAct !== null) await playOn(hands);
}
