// Tours of every screen and dialog, at their fullest. Each awaits `look(name)` at every stop.
import { expect } from '@playwright/test';
import { CLAIM_MOVES } from '../../../src/games/zoo/engine/claims.ts';
import { pileRecord } from '../../zoo/called-pile.ts';
import { actionButton, moveButton, passPauses, playMove, press, settle, switchTo, waitForStatus } from './page.ts';
import { finished, recordOf, turnWhere } from './records.ts';

export const AWKWARD_NAMES = [
  'WWWWWWWWWWWWWWWWWWWWWWWW',
  '歐陽諸葛司馬上官夏侯東方皇甫尉遲公孫慕容長孫宇文',
  '<img src=x onerror=a()>',
  '👩‍👩‍👧‍👦🐇🎩 &amp; $& {0}',
  'مريم "Mimi" O’Neil',
  'i',
];

const fullTable = (game, seats) => recordOf(game, Array(seats).fill('human'), { names: AWKWARD_NAMES });

export async function lookAtDialog(page, look, action) {
  await press(page, action);
  await expect(page.locator('dialog[open]:not(:has(progress))')).toBeVisible();
  await look(action);
  await page.keyboard.press('Escape');
}

async function tourMenu(page, look) {
  await look('menu');
  for (const action of ['settings', 'more-zoo', 'rules-abra', 'rules-zoo']) await lookAtDialog(page, look, action);
  await press(page, 'set-up-zoo');
  for (const _ of [4, 5, 6]) await actionButton(page, 'add-seat').click();
  await page.getByRole('textbox').fill(AWKWARD_NAMES[0]);
  await look('set-up');
  await switchTo(page, { ...fullTable('zoo', 6), moves: ['draw'] });
  await switchTo(page, { ...fullTable('abra', 5), moves: ['draw red'] });
  await switchTo(page, { ...fullTable('abra', 5), moves: [AWKWARD_NAMES[0]] });
  await look('menu with saves and a refusal');
}

async function tourAbra(page, look) {
  const table = fullTable('abra', 5);
  const isLate = ({ view, legal }) =>
    view.exam > 2 &&
    view.apprentices[view.seat].cards.length > 5 &&
    view.apprentices.some(({ failure }) => failure) &&
    legal.includes('potion blue');
  await switchTo(page, turnWhere(table, isLate).record);
  await passPauses(page);
  await look('drawing');
  await playMove(page, 'potion blue');
  if ((await settle(page)) === 'paused') await look('curtain');
  await passPauses(page);
  await look('peeking');

  const { record } = turnWhere(table, ({ move, state, after }) => move === 'take' && after.exam > state.exam);
  await switchTo(page, record);
  await passPauses(page);
  await look('validating');
  await playMove(page, 'take');
  await waitForStatus(page, 'paused');
  await look('marks');
  await switchTo(page, finished(table));
  await look('results');
}

async function tourZoo(page, look) {
  const table = fullTable('zoo', 6);
  const claims = [CLAIM_MOVES[0], ...CLAIM_MOVES.slice(-80, -15)];
  const seats = table.seats.map((seat, index) => (index % 2 ? { ...seat, player: 'master' } : seat));
  await switchTo(page, { ...table, seats, moves: claims.flatMap((claim) => ['draw', claim]) });
  await look('curtain');
  await passPauses(page);
  await look('raising');
  for (const action of ['log', 'pause']) await lookAtDialog(page, look, action);
  await passPauses(page);
  await moveButton(page, 'call').click();
  await passPauses(page);
  await look('results');

  // A larger pile would end the match, and its verdict would not wait.
  const special = ['unify-species', 'unify-count', 'ban', 'ban'];
  const pile = [
    ...special,
    ...['fox2', 'lion3', 'rabbit2', 'rabbit3', 'elephant2'].flatMap((card) => Array(5).fill(card)),
  ];
  await switchTo(page, pileRecord(Array(6).fill('human'), pile, '160 elephant', { names: AWKWARD_NAMES }));
  await passPauses(page);
  await moveButton(page, 'call').click();
  await waitForStatus(page, 'paused');
  await look('a call of 29 cards');
}

async function tourHouseRules(page, look) {
  await press(page, 'set-up-abra');
  await lookAtDialog(page, look, 'house-rules');
  const options = { limit: 12, openFirst: true, openDraws: true };
  await switchTo(page, { ...fullTable('zoo', 6), format: 2, options, moves: ['draw', 'claim 1 fox'] });
  await expect(page.locator('.house-sign')).toBeAttached();
  await passPauses(page);
  await look('open cards');
}

/** A resting mouse would bring up an explanation at a time of its own. */
const withMouseAway = (tour) => (page, look) => tour(page, (stop) => page.mouse.move(0, 0).then(() => look(stop)));

export const TOURS = {
  'the menu': withMouseAway(tourMenu),
  Abra: withMouseAway(tourAbra),
  Zoo: withMouseAway(tourZoo),
  'a table with house rules': withMouseAway(tourHouseRules),
};
