import { darker } from '../../../art/brush.ts';
import { scatter } from '../../../art/maths.ts';
import { spanning } from '../../../art/places/wall.ts';
import { BLUE, DARK_LEAF, GOLD, LEAF, PUPIL, RED, STONE, WHITE, WOOD } from '../../../art/scenery/colours.ts';
import type { Backdrop } from '../../../art/scenery/description.ts';
import { arch, scalloped, slab } from '../../../art/scenery/outlines.ts';
import type { SceneryPen } from '../../../art/scenery/pen.ts';
import type { Prop } from '../../../art/scenery/prop.ts';
import { tree } from '../../../art/scenery/props/tree.ts';
import { lightsOf } from './parts/lights.ts';
import { bricks } from './parts/patterns.ts';
import { velvet } from './parts/velvet.ts';
import { CLOUDS } from './props/clouds.ts';
import { sunflower } from './props/flowers.ts';
import { hovering } from './props/hovering.ts';

const BRICK = '#e88a66';
const WALL_TOP = -92;

const gardenWall = spanning(({ flat, patch }, expanse) => {
  const { strip, across, bottom } = expanse;
  flat(strip(WALL_TOP, bottom), BRICK);
  patch(bricks(expanse, WALL_TOP, 26, 10), darker(BRICK, 0.12));
  flat(strip(WALL_TOP - 9, WALL_TOP + 2), STONE);
  const ivy = (x: number, step: number) => scalloped(x, WALL_TOP + 2, 34 + 16 * scatter(step, 1), 17, 10);
  flat(across(210, ivy, 70).join(''), DARK_LEAF);
});

const greenhouse: Prop = {
  height: 204,
  paint({ flat, patch, glow, line, tube, shape, oval, dots }) {
    const glass = 'M-90-26V-104Q-88-124-52-128C-52-204 52-204 52-128Q88-124 90-104V-26Z';
    tube('M0-184V-196', WHITE, 3);
    flat(oval(0, -198, 5), GOLD);
    patch(glass, '#c4f5ec');
    glow(glass, 0.75);
    patch(scalloped(-58, -48, 24, 30, 8) + scalloped(56, -54, 26, 38, 9) + scalloped(0, -116, 26, 22, 8), '#5cc48a');
    dots(RED, 4, [-64, -60], [-48, -44], [48, -72], [68, -50], [-10, -122], [12, -112]);
    line('M-90-96H90M-52-128H52M-52-128V-26M52-128V-26M0-185Q-24-166-22-128V-26M0-185Q24-166 22-128V-26', WHITE, 3.5);
    tube(glass, WHITE, 4);
    shape(slab(-96, -30, 192, 32), STONE);
    flat(arch(0, 2, 38, 70), '#3cc4bd');
    dots(GOLD, 2.6, [11, -30]);
  },
};

const potted = (leaves: (pen: SceneryPen) => void): Prop => ({
  height: 74,
  paint(pen) {
    leaves(pen);
    pen.flat('M-12 0L-16-22H16L12 0Z', '#c9683d');
    pen.flat(slab(-19, -29, 38, 9), '#e0804d');
  },
});

const lavender = potted(({ line, flat, oval }) => {
  line('M-4-28L-15-50M0-28V-56M4-28L15-50', DARK_LEAF, 2.6);
  flat(oval(-16, -55, 5, 11) + oval(0, -62, 5, 12) + oval(16, -55, 5, 11), '#a888f5', 2.6);
});

const basil = potted(({ flat, dots }) => {
  flat(scalloped(0, -44, 19, 16, 8), LEAF);
  dots(WHITE, 2.4, [-9, -46], [3, -53], [9, -41]);
});

const herbs: Prop = {
  height: 74,
  paint(pen) {
    pen.at(-24, -5, () => lavender.paint(pen));
    pen.at(22, -5, () => basil.paint(pen), 0, 0.85);
  },
};

const beehive: Prop = {
  height: 104,
  paint({ tube, shape, flat, line }) {
    tube('M-20-2L-16-34M20-2L16-34', WOOD, 5);
    shape(
      'M-32-38C-38-124 38-124 32-38Z',
      GOLD,
      () => line('M-34-54q34 8 68 0M-34-70q34 8 68 0M-34-86q34 8 68 0', '#d9962e'),
      1.3,
    );
    flat(arch(0, -38, 15, 16), '#7a4a3a');
    flat(slab(-38, -40, 76, 9), WOOD);
  },
};

const bee = hovering('bee', 15, ({ flat, line, oval, dots }) => {
  flat(oval(-3, -7, 3.5, 5) + oval(4, -7, 3.5, 5), WHITE, 2.2);
  flat(oval(0, 0, 9, 6), GOLD, 2.6);
  line('M-4-4v8M1-5v10', PUPIL, 2.2);
  dots(PUPIL, 1.1, [5.5, -1]);
});

const wateringCan: Prop = {
  height: 50,
  paint({ tube, shape, flat }) {
    tube('M14-32C40-44 40-6 16-10M-16-10L-38-36', BLUE, 4);
    flat('M-47-34L-36-46L-33-33Z', GOLD);
    shape('M-20 0L-16-40H16L20 0Z', BLUE);
  },
};

export default {
  name: 'herb-garden',
  lights: lightsOf(['#3fc0d0', '#8fe6d8', '#e4ffdc'], ['#0a1f3d', '#124a5e', '#2c8080'], '#a0acd8'),
  drifters: CLOUDS,
  layers: [
    { distance: 0.4, rows: [{ prop: tree, every: 230, scale: 1.7, variety: 0.3 }] },
    { distance: 0.22, wall: gardenWall },
    {
      distance: 0.12,
      rows: [{ prop: herbs, every: 170 }],
      left: [
        [greenhouse, 122, 0],
        [sunflower, 256, -2],
        [sunflower, 440, -2, 0.9],
      ],
      right: [
        [sunflower, 36, -2, 1.25],
        [sunflower, 92, -2],
        [beehive, 176, 0],
        [bee(0), 150, 132],
        [bee(4), 228, 104],
        [sunflower, 400, -2],
      ],
    },
    { distance: 0.08, left: [[basil, 26, -3]], right: [[wateringCan, 310, -2]] },
  ],
  table: velvet('#21653a', '#e0804d', 'M-.8.8Q-1-.9.9-.9Q.9 1-.8.8Z'),
} satisfies Backdrop;
