import { expect, test } from 'vitest';
import { seatlessZooLayout } from '../../src/games/zoo/seatless/layout.ts';
import { bubblePlace } from '../../src/screens/online/bubble-place.ts';

const SCREEN = { x: 0, y: 0, width: 1920, height: 1080 };
const layout = seatlessZooLayout({ ...SCREEN, ratio: 1, safe: SCREEN }, 6, 0);
const placesIn = (shown) => [...shown.seats.keys()].map((seat) => bubblePlace(shown, seat, SCREEN.width));

test('a stage’s bubbles are large, and keep clear of the code in its corner', () => {
  const places = placesIn(layout);
  expect(places.map(({ kind }) => kind)).toEqual(['above', 'above', 'above', 'above', 'above', 'below']);
  for (const { style } of places) expect(Number.parseFloat(style.fontSize)).toBeGreaterThan(42);
});

test('those who are out of sight in a face-off each heckle from a place of their own', () => {
  const heckles = placesIn({ ...layout, inSight: [1, 2] }).filter(({ kind }) => kind === 'heckle');
  expect(new Set(heckles.map(({ style }) => JSON.stringify(style))).size).toBe(4);
});
