import { spanning } from '../../../art/places/wall.ts';
import { GOLD, MORTAR, RED, WHITE, WOOD } from '../../../art/scenery/colours.ts';
import type { Backdrop } from '../../../art/scenery/description.ts';
import { arch, scalloped, slab } from '../../../art/scenery/outlines.ts';
import type { Prop } from '../../../art/scenery/prop.ts';
import { lightsOf } from './parts/lights.ts';
import { velvet } from './parts/velvet.ts';
import { CLOUDS } from './props/clouds.ts';
import { flower, sunflower } from './props/flowers.ts';
import { butterfly } from './props/hovering.ts';

const HAY = '#ffd970';

const rainbow = spanning(({ line }, { light, right }) => {
  if (light.lampsLit) return;
  const across = Math.min(right * 0.8, 470);
  for (const [stripe, colour] of ['#ff7a8a', '#ffb45c', '#ffe870', '#8fe07a', '#6cc4fb', '#b094f5'].entries()) {
    const [wide, high] = [across - stripe * 11, 246 - stripe * 11];
    line(`M${-wide - right * 0.2} 0a${wide} ${high} 0 0 1 ${2 * wide} 0`, colour, 11.5);
  }
});

const windmill: Prop = {
  height: 214,
  paint({ shape, flat, lamp, patch }) {
    shape('M-44 0L-28-122H28L44 0Q0 6-44 0Z', WHITE, () => patch('M-50-22H50V8H-50Z', MORTAR), 1.8);
    shape('M-35-120C-34-176 34-176 35-120Z', RED, null, 1.3);
    flat(arch(0, 3, 24, 38), WOOD);
    lamp(arch(0, -58, 15));
  },
  sprites: [
    {
      name: 'sails',
      reach: 84,
      paint({ at, flat, line, tube, oval }) {
        for (const angle of [0, 90, 180, 270])
          at(
            0,
            0,
            () => {
              flat(slab(0, -76, 22, 58), '#fff0c8');
              line('M0-61h22M0-47h22M0-33h22', WOOD, 1.5);
              tube('M0 0V-77', WOOD, 3);
            },
            angle,
          );
        flat(oval(0, 0, 7), GOLD);
      },
      pose: (clock) => ({ x: 0, y: -134, angle: 35 + clock * 12 }),
    },
  ],
};

const haystack: Prop = {
  height: 78,
  paint({ shape, line }) {
    line('M0-64V-78M0-64l-7-10M0-64l7-10', '#d9a23a', 2.6);
    shape(
      'M-42 0C-44-88 44-88 42 0Q0 6-42 0Z',
      HAY,
      () => line('M-22-36l-3 12M-4-50v12M14-32l2 12M-6-20v12M28-18l1 9', '#d9a23a'),
      1.5,
    );
  },
};

const sheep: Prop = {
  height: 54,
  paint({ tube, shape, flat, dots, oval }) {
    tube('M-12-2V-16M12-2V-16', '#6a5896', 3.5);
    shape(scalloped(0, -30, 25, 16, 10), WHITE);
    flat(oval(-36, -38, 6, 3) + oval(-16, -38, 6, 3), '#8a78b4');
    flat(oval(-26, -32, 9, 11), '#8a78b4');
    flat(scalloped(-26, -44, 7, 4, 6), WHITE, 2.6);
    dots(WHITE, 1.8, [-30, -33], [-22, -33]);
  },
};

export default {
  name: 'sunny-meadow',
  lights: lightsOf(['#58c4fb', '#a8e8ff', '#fffcd0'], ['#141a50', '#28408c', '#5878c4']),
  drifters: CLOUDS,
  layers: [
    { distance: 0.36, wall: rainbow, ground: { colour: '#7fd46b', rise: 78, length: 560 } },
    {
      distance: 0.16,
      ground: { colour: '#c8e85c', rise: 44, length: 700 },
      left: [
        [windmill, 116, 18],
        [haystack, 250, 16],
        [sheep, 430, 20],
      ],
      right: [
        [haystack, 150, 22, 1.2],
        [sheep, 256, 20],
        [sheep, 450, 24, 0.8],
      ],
    },
    {
      distance: 0.08,
      rows: [
        { prop: flower(WHITE), every: 83, variety: 0.9 },
        { prop: flower(RED), every: 127, variety: 1 },
        { prop: flower(GOLD), every: 101, scale: 0.85, variety: 1 },
      ],
      left: [[butterfly(0), 260, 140]],
      right: [
        [sunflower, 26, -4, 1.2],
        [sunflower, 74, -4, 0.9],
        [butterfly(3), 190, 150],
      ],
    },
  ],
  table: velvet('#565e0c', '#ffe870', scalloped(0, 0, 0.7, 0.7, 5)),
} satisfies Backdrop;
