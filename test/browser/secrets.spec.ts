// Two deals that differ only in hidden cards must give the same page and the same pixels, until the curtain is lifted.
import { createHash } from 'node:crypto';
import { actionButton, openRecord, playMove, settle, waitForStatus } from './helpers/page.ts';
import { recordOf, stateOf } from './helpers/records.ts';
import { expect, test } from './helpers/test.ts';

// The scenery stands still, so that pixels can be compared.
test.use({ reducedMotion: 'reduce' });

const PEOPLE = ['human', 'human'];

const digest = (text) => createHash('sha1').update(text).digest('hex');

/** The canvas is read by itself, since the curtain would cover a card that is drawn beneath it. */
async function capture(page) {
  await page.mouse.move(0, 0);
  let [latest, before] = [null, null];
  const isStill = async () => {
    before = latest;
    latest = await page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      return { html: document.body.innerHTML, pixels: document.querySelector('#stage canvas').toDataURL() };
    });
    return latest.html === before?.html && latest.pixels === before.pixels;
  };
  await expect.poll(isStill, { intervals: [0] }).toBe(true);
  return { html: latest.html, pixels: digest(latest.pixels) };
}

/** Plays both records through the same steps, and says of each named moment whether they looked the same. */
async function compare(page, records, steps) {
  const runs = [];
  for (const record of records) {
    const captures = new Map();
    await openRecord(page, record, { renderer: 'canvas' });
    await steps(async (moment, status = 'paused') => {
      expect(await settle(page), moment).toBe(status);
      captures.set(moment, await capture(page));
    });
    runs.push(captures);
    // A card is explained only once, and the second run must be as new to it as the first.
    await page.evaluate(() => localStorage.clear());
  }
  const [first, second] = runs;
  const differences = (moment) =>
    ['html', 'pixels'].filter((part) => first.get(moment)[part] !== second.get(moment)[part]);
  return Object.fromEntries([...first.keys()].map((moment) => [moment, differences(moment)]));
}

async function reload(page) {
  await page.reload();
  await settle(page);
}

test('Zoo’s hands and a card from the deck are in neither the page nor the canvas', async ({ page }) => {
  const records = [1, 2].map((seed) => recordOf('zoo', PEOPLE, { seed }));
  const differences = await compare(page, records, async (look) => {
    await look('at the deal');
    await actionButton(page, 'continue').click();
    await look('lifted', 'input');
    await playMove(page, 'draw');
    await waitForStatus(page, 'input');
    await reload(page);
    await look('resumed with a card drawn');
    await actionButton(page, 'continue').click();
    await page.keyboard.press('i');
    await playMove(page, 'claim 1 fox');
    await look('passed on');
    await page.keyboard.press('i');
    await actionButton(page, 'log').click();
    await look('read aloud, with the log open');
  });
  expect(differences).toEqual({
    'at the deal': [],
    lifted: ['html', 'pixels'],
    'resumed with a card drawn': [],
    'passed on': [],
    'read aloud, with the log open': [],
  });
});

test('what a potion shows is in neither the page nor the canvas', async ({ page }) => {
  const { order } = stateOf(recordOf('abra', PEOPLE));
  const withRedTop = (...top) => {
    const rest = top.reduce((cards, card) => cards.toSpliced(cards.indexOf(card), 1), order.red);
    return recordOf('abra', PEOPLE, {
      deal: [{ ...order, red: [...top, ...rest] }],
      moves: ['draw red', 'draw green'],
    });
  };
  const records = [withRedTop('potion', 'rabbit3', 'cat1'), withRedTop('potion', 'rabbit3', 'potion')];
  const differences = await compare(page, records, async (look) => {
    await look('with no secret yet', 'input');
    await playMove(page, 'potion red');
    await look('before the look');
    await reload(page);
    await look('resumed before the look');
    await actionButton(page, 'continue').click();
    await look('lifted', 'input');
    await playMove(page, 'keep first');
    await look('on the rival’s turn', 'input');
    await playMove(page, 'draw green');
    await look('back, knowing a top card');
    await actionButton(page, 'continue').click();
    await look('lifted again', 'input');
  });
  expect(differences).toEqual({
    'with no secret yet': [],
    'before the look': [],
    'resumed before the look': [],
    lifted: ['html', 'pixels'],
    'on the rival’s turn': [],
    'back, knowing a top card': [],
    'lifted again': ['html', 'pixels'],
  });
});
