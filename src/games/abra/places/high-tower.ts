import { darker, lighter } from '../../../art/brush.ts';
import { wave } from '../../../art/maths.ts';
import { spanning } from '../../../art/places/wall.ts';
import { BLUE, GOLD, PUPIL, RED, VIOLET } from '../../../art/scenery/colours.ts';
import type { Backdrop } from '../../../art/scenery/description.ts';
import { slab } from '../../../art/scenery/outlines.ts';
import type { Prop, Sprite } from '../../../art/scenery/prop.ts';
import { paintTower } from '../../../art/scenery/props/tower.ts';
import { lightsOf } from './parts/lights.ts';
import { velvet } from './parts/velvet.ts';
import { cloudBank } from './props/clouds.ts';
import { paintFire } from './props/flames.ts';

const GRANITE = '#948cb4';

const battlements = spanning(({ flat, patch }, expanse) => {
  const { across, left, bottom } = expanse;
  flat(`M${left - 130} ${bottom}V-24${across(116, (x) => `H${x - 29}v-36h58v36`).join('')}V${bottom}Z`, GRANITE, 4);
  const stones = (x: number) => slab(x - 22, -46, 26, 11) + slab(x - 4, -30, 26, 11) + slab(x + 38, -14, 28, 11);
  patch(across(116, stones).join(''), darker(GRANITE, 0.14));
  flat(across(116, (x) => slab(x - 34, -67, 68, 12)).join(''), lighter(GRANITE, 0.3), 4);
});

const spire = (roof: string): Prop => ({ height: 208, paint: (pen) => paintTower(pen, 0, 46, 142, roof) });

const brazier: Prop = {
  height: 138,
  paint(pen) {
    pen.at(0, -72, () => paintFire(pen), 0, 1.2);
    pen.tube('M0-56V-24M-18-2Q-16-24 0-24T18-2', '#5a4a86', 5);
    pen.shape('M-32-78H32Q28-52 0-52T-32-78Z', GOLD);
  },
};

const standard: Prop = {
  height: 226,
  paint({ tube, shape, flat, line, oval }) {
    tube('M0 0V-214', '#5a4a86', 4);
    flat(oval(0, -218, 7), GOLD);
    shape('M-32-200H32V-96L0-116L-32-96Z', '#e03a50', () => line('M-25-200V-108L0-124L25-108V-200', GOLD, 2.4), 1.3);
    flat('M-15-148L-18-174L-8-164L0-180L8-164L18-174L15-148Z', GOLD, 2.6);
    tube('M-38-201H38', GOLD, 4);
  },
};

const hoard: Prop = {
  height: 118,
  paint({ shape, flat, line, dots, oval }) {
    shape(
      'M0-116C26-116 40-40 0-40S-26-116 0-116Z',
      '#8fe0b4',
      () => dots('#45b88a', 5, [-8, -98], [10, -84], [-12, -74], [6, -64]),
      1.3,
    );
    const coins = () =>
      line(oval(-36, -16, 7, 4) + oval(-8, -34, 7, 4) + oval(20, -14, 7, 4) + oval(48, -10, 7, 4), '#d9962e');
    shape('M-84 4Q-70-22-48-28Q-34-58 0-56Q36-58 48-30Q72-24 84 4Z', GOLD, coins, 1.5);
    flat('M26-42l9-6l9 6l-9 12Z', RED, 2.6);
    flat('M-62-12l7-6l8 6l-8 10Z', BLUE, 2.6);
  },
};

const youngDragon: Sprite = {
  name: 'young-dragon',
  reach: 50,
  paint({ flat, dots }) {
    flat('M-46-2Q-30 14-12 2Q4-2 14-4Q16-20 30-16L42-10Q44-2 30 0Q24 18 0 18Q-34 24-46-2Z', RED);
    flat('M6 2Q8-22-6-36Q-12-24-26-22Q-16-14-18-6Q-8-6 6 2ZM20-15l-4-10l10 8Z', GOLD);
    dots(PUPIL, 1.8, [28, -10]);
  },
  pose: (clock) => ({ x: 0, y: 9 * wave(clock, 6), angle: 5 * wave(clock + 1.5, 6) }),
};

export default {
  name: 'high-tower',
  lights: lightsOf(['#2f7fe8', '#6cb8fb', '#ffeab8'], ['#0a0828', '#221858', '#5c2c80'], '#a498e0'),
  drifters: [{ sprite: youngDragon, seconds: 70, start: 0.3, level: 0.24, scale: 1.25 }],
  layers: [
    {
      distance: 0.3,
      wall: cloudBank(100, '#ffe0c8'),
      left: [
        [spire(VIOLET), 250, 0],
        [spire(RED), 490, 0, 0.85],
      ],
      right: [
        [spire(RED), 230, 0],
        [spire(VIOLET), 460, 0, 0.9],
      ],
    },
    { distance: 0.24, wall: cloudBank(66, '#ffffff') },
    { distance: 0.1, wall: battlements },
    {
      distance: 0.06,
      left: [
        [standard, 52, -2],
        [brazier, 166, -2],
      ],
      right: [
        [standard, 44, -2],
        [hoard, 140, -2],
        [brazier, 380, -2],
      ],
    },
  ],
  table: velvet('#52526e', '#f0566e', 'M-.8.7L-1-.6L-.4-.1L0-.9L.4-.1L1-.6L.8.7Z'),
} satisfies Backdrop;
