import { times } from '../../../art/maths.ts';
import { spanning } from '../../../art/places/wall.ts';
import { BLUE, DARK_LEAF, GOLD, LEAF, RED } from '../../../art/scenery/colours.ts';
import type { Backdrop } from '../../../art/scenery/description.ts';
import { palm } from '../../../art/scenery/props/palm.ts';
import { clothPrint } from './parts/cloth-print.ts';
import { dayAndNight } from './parts/day-and-night.ts';
import { felt } from './parts/felt.ts';
import { garland } from './parts/garland.ts';
import { bananaPlant } from './props/banana-plant.ts';
import { hibiscus } from './props/hibiscus.ts';
import { monstera } from './props/monstera.ts';
import { morphoAt } from './props/morpho.ts';
import { waterfall } from './props/waterfall.ts';

const LEAF_PRINT = 'M-9 9C-12-6 0-10 10-10C10 0 6 12-9 9L4-4L-8 7Z';
const [PANE_WIDTH, PANE_HEIGHT] = [104, 76];

/** Triangles of glass, in rows that bend down towards the sides. */
const panes = spanning(({ line }, { across, top, right }) => {
  const joint = (x: number, row: number) => [x, 60 * (x / right) ** 2 - row * PANE_HEIGHT];
  const struts = times(3 - top / PANE_HEIGHT, (row) =>
    across(
      PANE_WIDTH,
      (x) => `M${joint(x, row)}L${joint(x + PANE_WIDTH, row)}L${joint(x + PANE_WIDTH / 2, row + 1)}Z`,
      (row * PANE_WIDTH) / 2,
    ).join(''),
  ).join('');
  line(struts, '#3f9a7c', 5.5);
  line(struts, '#ffffff', 3);
});

const creepers = garland(210, 7, ({ flat }, index) =>
  flat(
    `M0-2q-13 12 0 ${24 + (index % 3) * 7}q13 ${-12 - (index % 3) * 7} 0 ${-24 - (index % 3) * 7}Z`,
    index % 2 ? LEAF : DARK_LEAF,
    2.4,
  ),
);

export default {
  name: 'jungle-dome',
  lights: dayAndNight('hothouse', ['#8fe0b0', '#c4f0a8', '#f4ffc4'], { haze: '#b8eeb0' }),
  drifters: [],
  layers: [
    { distance: 0.3, wall: panes },
    {
      distance: 0.45,
      ground: { colour: '#2f9a6c', rise: 58, length: 300 },
      rows: [{ prop: palm, every: 210, scale: 0.7, variety: 0.8 }],
    },
    {
      distance: 0.24,
      ground: { colour: '#2c8f5c', rise: 22, length: 400 },
      rows: [{ prop: monstera('#35a266'), every: 124, scale: 0.72, variety: 0.6 }],
    },
    {
      distance: 0.08,
      wall: creepers,
      left: [
        [waterfall, 100, 2],
        [monstera(LEAF), 6, -4, 0.9],
        [hibiscus(RED), 206, -2],
      ],
      right: [
        [bananaPlant, 44, 0, 1.15],
        [monstera(LEAF), 150, -4, 1.2],
        [{ ...hibiscus('#ff8fd8'), sprites: [morphoAt(-20, -130, BLUE), morphoAt(-150, -150, GOLD)] }, 70, -2, 1.1],
        [hibiscus('#ff9a3d'), 300, -2, 0.9],
      ],
    },
  ],
  table: felt('#56732a', '#a8703f', clothPrint(LEAF_PRINT)),
} satisfies Backdrop;
