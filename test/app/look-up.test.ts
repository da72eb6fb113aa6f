import { expect, test } from 'vitest';
import { hand as abra } from '../../src/games/abra/hand/index.ts';
import { hand as zoo } from '../../src/games/zoo/hand/index.ts';
import { profilesOf } from '../../src/ui/profiles.ts';

const [MEI, SAM] = [0, 1];
/** As Mei's phone has them. */
const PROFILES = profilesOf(
  ['Mei', 'Sam'].map((name) => ({ name, player: 'human' })),
  [MEI],
);

test.each([
  ['drew', MEI, [], 'Your card is on the big screen.'],
  ['drew', MEI, [MEI], 'Mei’s bot draws a card.'],
  ['drew', SAM, [MEI], 'Sam draws a card.'],
  ['took', MEI, [MEI], 'Mei’s bot takes a diploma.'],
  ['took', SAM, [SAM], 'Sam’s bot takes a diploma.'],
])('a hand of Abra tells “%s” by seat %i, with stand-ins at %j, as “%s”', (eventType, seat, standIns, line) => {
  expect(abra.lookUp({ seat, eventType, standIns }, { desk: MEI }, PROFILES).line).toBe(line);
});

test.each([
  [MEI, [], 'You call Sam’s 3 lions!'],
  [MEI, [MEI], 'Mei’s bot calls Sam’s 3 lions!'],
  [MEI, [SAM], 'You call Sam’s bot’s 3 lions!'],
  [SAM, [], 'Sam calls your 3 lions!'],
  [SAM, [MEI], 'Sam calls Mei’s bot’s 3 lions!'],
])('a hand of Zoo tells a call by seat %i, with stand-ins at %j, as “%s”', (seat, standIns, line) => {
  const view = { toAct: seat, bids: [{ seat: 1 - seat, count: 3, animal: 'lion' }] };
  expect(zoo.lookUp({ seat, eventType: 'called', standIns }, { view }, PROFILES).line).toBe(line);
});
