import { GOLD, LEAF, PINK, PUPIL, RED, WHITE, WOOD } from '../../../art/scenery/colours.ts';
import type { Backdrop } from '../../../art/scenery/description.ts';
import { arch, scalloped, slab } from '../../../art/scenery/outlines.ts';
import type { SceneryPen } from '../../../art/scenery/pen.ts';
import type { Prop } from '../../../art/scenery/prop.ts';
import { fence } from '../../../art/scenery/props/fence.ts';
import { tree } from '../../../art/scenery/props/tree.ts';
import { lightsOf } from './parts/lights.ts';
import { velvet } from './parts/velvet.ts';
import { CLOUDS } from './props/clouds.ts';
import { butterfly } from './props/hovering.ts';

/** A rabbit's head, with its chin at the origin. */
function paintHead({ mirrored, flat, patch, shape, dots, line, oval }: SceneryPen, fur: string): void {
  mirrored(() => {
    flat('M3-24C-2-60 22-62 13-22Z', fur);
    patch('M7-28C4-50 15-52 11-28Z', PINK);
  });
  shape(oval(0, -14, 18, 15), fur, null, 0.7);
  dots(PUPIL, 2.2, [-7, -16], [7, -16]);
  dots(PINK, 2.6, [0, -12], [-12, -10], [12, -10]);
  line('M-4-7q3 1 4-3q1 4 4 3', PUPIL, 1.2);
}

const rabbit = (fur: string): Prop => ({
  height: 78,
  paint(pen) {
    pen.flat(scalloped(19, -9, 6, 6, 6), WHITE);
    pen.shape('M-15 0C-26-38 26-38 15 0Z', fur, null, 0.8);
    pen.flat(pen.oval(-10, -2, 8, 4) + pen.oval(10, -2, 8, 4), fur);
    pen.at(0, -22, () => paintHead(pen, fur));
  },
});

const hutch: Prop = {
  height: 196,
  paint(pen) {
    const { tube, shape, flat, line, lamp, at } = pen;
    tube('M-68-2V-50M68-2V-50', WOOD, 8);
    shape(
      'M-80-42V-128L0-178L80-128V-42Z',
      '#f5c37e',
      () => line('M-80-64H80M-80-86H80M-80-108H80M-80-130H80', '#dba05c'),
      1.6,
    );
    tube('M-92-120L0-182L92-120', RED, 15);
    lamp('M0-134C-22-148-8-162 0-152C8-162 22-148 0-134Z', '#8a5230');
    for (const [x, fur] of [
      [-38, WHITE],
      [38, '#d9b08c'],
    ] as const) {
      lamp(arch(x, -50, 54, 72), '#7a4a3a');
      at(x, -50, () => paintHead(pen, fur));
    }
    flat(slab(-88, -52, 176, 12), WOOD);
    flat('M-14-42H14L24 0H-24Z', '#e8b070');
    line('M-14-30H14M-17-19H17M-20-8H20', WOOD);
  },
};

const hatHouse: Prop = {
  height: 196,
  paint(pen) {
    const { shape, patch, flat, lamp, star, at, oval } = pen;
    shape(
      'M-44 0Q-42-60-52-112H52Q42-60 44 0Q0 6-44 0Z',
      '#6a5a9c',
      () => patch('M-60-108H60v26Q0-70-60-82Z', RED),
      1.8,
    );
    star(0, -86, 8, GOLD);
    shape(oval(0, -114, 74, 15), '#7d6cb4');
    flat(oval(0, -116, 46, 8), '#3f3268');
    at(0, -110, () => paintHead(pen, WHITE), -6, 1.5);
    flat(oval(-30, -111, 9, 6) + oval(30, -111, 9, 6), WHITE);
    lamp(arch(0, 2, 32, 48), '#f5c37e');
  },
};

const carrot: Prop = {
  height: 46,
  paint({ flat, line }) {
    flat('M0-20Q-18-28-13-40Q-4-38-2-30Q-6-44 1-46Q7-42 3-30Q7-40 15-38Q16-26 0-20Z', LEAF, 2.6);
    flat('M-7 4Q-14-22 0-22T7 4Z', '#ff9a3d', 2.8);
    line('M-8-13h6M3-7h5', '#d9692a');
  },
};

export default {
  name: 'rabbit-hutch',
  lights: lightsOf(['#62c0f0', '#b4e6f5', '#fff3cf'], ['#1c1450', '#3a2a86', '#7a52b4'], '#ac9cec'),
  drifters: CLOUDS,
  layers: [
    { distance: 0.5, ground: { colour: '#e8c84a', rise: 104, length: 620 } },
    {
      distance: 0.36,
      ground: { colour: '#8fd052', rise: 68, length: 480 },
      rows: [{ prop: tree, every: 190, scale: 0.5, variety: 1 }],
    },
    { distance: 0.2, ground: { colour: '#b4e26a', rise: 30, length: 900 }, rows: [{ prop: fence, every: 60 }] },
    {
      distance: 0.1,
      left: [
        [hutch, 124, 2],
        [rabbit(WHITE), 254, 8, 1.2],
        [rabbit('#c4bcd4'), 470, 8],
        [butterfly(0), 330, 130],
      ],
      right: [
        [hatHouse, 120, 2],
        [rabbit('#d9b08c'), 236, 8, 1.2],
        [rabbit(WHITE), 440, 8],
        [butterfly(3), 400, 120],
      ],
    },
    { distance: 0.08, rows: [{ prop: carrot, every: 66, scale: 0.85, variety: 0.4 }] },
  ],
  table: velvet('#94401a', '#f5c37e', 'M0 1L-.4-.4L-.1-.5L-.4-1L0-.8L.4-1L.1-.5L.4-.4Z'),
} satisfies Backdrop;
