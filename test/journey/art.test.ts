import { expect, test, vi } from 'vitest';
import { CARD_BACK_IDS } from '../../src/art/card-backs.ts';
import { drawPicture } from '../../src/art/pictures.ts';
import { GAME_IDS } from '../../src/core/rules.ts';
import { PAGES } from '../../src/games/pages.ts';

vi.mock('../../src/art/pictures.ts', () => ({ drawPicture: vi.fn() }));

/** Stands in for a canvas's context, its gradients and its paths: every property and every call gives it again. */
const anything = new Proxy(class {}, {
  get: (_, name) => (name === Symbol.toPrimitive ? () => 1 : () => anything),
  set: () => true,
  construct: () => anything,
});
vi.stubGlobal('Path2D', anything);

test.each(GAME_IDS)('the card backs of %s draw only pictures that the journey loads', async (game) => {
  const art = await PAGES[game].journeyArt();
  drawPicture.mockClear();
  for (const back of CARD_BACK_IDS) art.cardBack(64, back).paint(anything);
  const drawn = drawPicture.mock.calls.map(([, name]) => name);
  expect(drawn).not.toEqual([]);
  expect(art.pictures).toEqual(expect.arrayContaining(drawn));
});
