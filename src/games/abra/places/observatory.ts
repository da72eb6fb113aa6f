import { GLINT, lighter } from '../../../art/brush.ts';
import { type Expanse, wall } from '../../../art/places/wall.ts';
import { BLUE, GOLD, LEAF, PINK, RED, VIOLET, WHITE, WOOD } from '../../../art/scenery/colours.ts';
import type { Backdrop } from '../../../art/scenery/description.ts';
import { scalloped, slab } from '../../../art/scenery/outlines.ts';
import type { SceneryPen } from '../../../art/scenery/pen.ts';
import type { Prop } from '../../../art/scenery/prop.ts';
import { mountain } from '../../../art/scenery/props/mountain.ts';
import { lightsOf } from './parts/lights.ts';
import { paintPanels } from './parts/patterns.ts';
import { velvet } from './parts/velvet.ts';
import { bookPile } from './props/books.ts';
import { CLOUDS } from './props/clouds.ts';
import { paintShining } from './props/flames.ts';

const BRASS = '#f5bc4d';
const DOME = '#6c8cdc';

/** The dome stands open from side to side, between its ribs. */
function shutters({ across, sun, top }: Expanse): string {
  return across(
    360,
    (x) => `M${x - 140} -62Q${x - 140} ${top * 0.7} ${x - 84} ${top - 3}h168Q${x + 140} ${top * 0.7} ${x + 140} -62Z`,
    sun.x,
  ).join('');
}

const dome = wall({
  colour: DOME,
  pattern: (pen, expanse) => paintPanels(pen, expanse, 54, '#4a62b4'),
  openings: shutters,
  fittings(pen, expanse) {
    const { across, sun, top } = expanse;
    pen.tube(shutters(expanse), BRASS, 6);
    const stars = [
      [-34, 30],
      [-6, 46],
      [26, 28],
      [18, 76],
      [-12, 96],
      [4, 136],
    ] as const;
    const paintConstellation = () => {
      pen.line(`M${stars.join('L')}`, lighter(DOME, 0.5), 1.6);
      for (const [x, y] of stars) pen.star(x, y, 7, '#fff0b0');
    };
    across(360, (x) => pen.at(x, top, paintConstellation), sun.x + 180);
  },
});

const telescope: Prop = {
  height: 220,
  paint({ tube, at, shape, flat, line, star, oval }) {
    tube('M0-96L-46-2M0-96L46-2M0-96V-2M-28-40H28', WOOD, 7);
    const paintTube = () => {
      shape(slab(-104, -8, 36, 16), BRASS, null, 0.7);
      shape(slab(-74, -16, 70, 32), WHITE);
      shape(slab(-12, -23, 122, 46), VIOLET, () => star(52, 0, 13, GOLD), 1.4);
      shape(slab(-18, -25, 13, 50) + slab(102, -28, 20, 56), BRASS, null, 0.7);
      flat(oval(123, 0, 6, 24), '#c4f0ff');
    };
    at(0, -122, paintTube, -32);
    flat(scalloped(0, -100, 17, 17, 10), BRASS);
    line(oval(0, -100, 6));
  },
};

function paintPlanet(pen: SceneryPen, x: number, y: number, radius: number, colour: string): void {
  pen.shape(
    pen.oval(x, y, radius),
    colour,
    () => pen.line(`M${x - radius} ${y - 3}q${radius} 7 ${2 * radius} 0`, lighter(colour, 0.4), 4),
    0.7,
  );
}

const orrery: Prop = {
  height: 170,
  paint(pen) {
    pen.tube('M0-8V-126M0-44H-72V-100M0-60H66V-128M0-76H-40V-136M0-90H36V-100', BRASS, 3);
    pen.shape('M-34 0Q-30-18-8-24H8Q30-18 34 0Z', BRASS);
    pen.glow(pen.oval(0, -142, 44), 0.18);
    paintShining(pen, scalloped(0, -142, 21, 21, 12), GOLD);
    paintPlanet(pen, -72, -108, 15, BLUE);
    paintPlanet(pen, -42, -144, 9, RED);
    paintPlanet(pen, 36, -106, 8, LEAF);
    paintPlanet(pen, 66, -140, 15, PINK);
    pen.tube('M51-142C26-128 88-126 90-146q-1-4-10-3', WHITE, 2);
  },
};

const starChart: Prop = {
  height: 116,
  paint({ tube, shape, line, star }) {
    tube('M-26-2L-4-112M26-2L4-112', WOOD, 4);
    shape(slab(-38, -102, 76, 62), '#3a429f', () => line('M-24-56L-10-84L10-66L24-88', WHITE, 1.4));
    for (const [x, y] of [
      [-24, -56],
      [-10, -84],
      [10, -66],
      [24, -88],
    ] as const)
      star(x, y, 6, GOLD);
    tube('M-42-39H42', WOOD, 4);
  },
};

export default {
  name: 'observatory',
  lights: lightsOf(['#48a8f5', '#90d8ff', '#e8fbff'], ['#06062a', '#141a60', '#3038a0'], '#9498e0'),
  drifters: CLOUDS,
  layers: [
    { distance: 0.6, rows: [{ prop: mountain, every: 190, scale: 1.25, variety: 0.5 }] },
    { distance: 0.16, wall: dome },
    {
      distance: 0.06,
      left: [
        [telescope, 116, -2],
        [starChart, 420, -2],
      ],
      right: [
        [orrery, 112, -2],
        [bookPile(3), 240, -2, 0.9],
        [starChart, 480, -2, 0.85],
      ],
    },
  ],
  table: velvet('#2a5098', BRASS, GLINT),
} satisfies Backdrop;
