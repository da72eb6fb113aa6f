import { expect, test } from 'vitest';
import { stageOf } from '../../src/art/backdrop.ts';
import { standingIn } from '../../src/art/scenery/land.ts';
import { sceneryOf } from '../../src/art/scenery/scenery.ts';
import { SCHOOL } from '../../src/games/abra/art/school.ts';
import { PARK } from '../../src/games/zoo/art/park.ts';

const BACKDROPS = [SCHOOL, PARK];
const VISTAS = [
  { width: 320, height: 568, horizon: 170 },
  { width: 836, height: 470, horizon: 120 },
  { width: 1920, height: 1080, horizon: 460 },
];
const [PHONE] = VISTAS;

const landsIn = (pieces) => pieces.filter(({ id }) => id.startsWith('land:'));

test.each(BACKDROPS)('the $name shows one light at its hour, so that no other is baked', (backdrop) => {
  const scenery = sceneryOf(backdrop, PHONE);
  for (const [index, { name }] of backdrop.lights.entries()) {
    const lands = landsIn(scenery(0, index / backdrop.lights.length));
    expect(new Set(lands.map(({ id }) => id.split(':')[2]))).toEqual(new Set([name]));
  }
});

test('between two hours, the later light fades in over the earlier', () => {
  const lands = landsIn(sceneryOf(SCHOOL, PHONE)(0, 0.875));
  const looks = lands.map(({ id, alpha = 1 }) => `${id.split(':')[2]} ${alpha}`);
  expect([...new Set(looks)]).toEqual(['dawn 1', 'noon 0.5']);
});

test.each(BACKDROPS)('the $name keeps its pieces and their art as the clock runs', (backdrop) => {
  const scenery = sceneryOf(backdrop, PHONE);
  const [now, later] = [scenery(0, 0.5), scenery(7, 0.5)];
  expect(new Set(now.map(({ id }) => id)).size).toBe(now.length);
  expect(later.every(({ id, art }, index) => id === now[index].id && art === now[index].art)).toBe(true);
  expect(later.map(({ x }) => x)).not.toEqual(now.map(({ x }) => x));
});

test('a narrow screen leaves out the props that would cross its middle', () => {
  const prop = { height: 10, paint() {} };
  const spots = [100, 400].map((inset) => [prop, inset, 0]);
  const counts = VISTAS.map((vista) => standingIn(stageOf(vista), { distance: 0, left: spots, right: spots }).length);
  expect(counts).toEqual([2, 4, 4]);
});
