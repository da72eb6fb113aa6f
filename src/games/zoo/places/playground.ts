import { spanning } from '../../../art/places/wall.ts';
import type { Backdrop } from '../../../art/scenery/description.ts';
import { cloud } from '../../../art/scenery/props/cloud.ts';
import { tree } from '../../../art/scenery/props/tree.ts';
import { clothPrint } from './parts/cloth-print.ts';
import { dayAndNight } from './parts/day-and-night.ts';
import { felt } from './parts/felt.ts';
import { beachBall } from './props/beach-ball.ts';
import { playTower } from './props/play-tower.ts';
import { sandcastle } from './props/sandcastle.ts';
import { seesaw } from './props/seesaw.ts';
import { swings } from './props/swings.ts';

const HOPSCOTCH = 'M-3.5 11V4h7v7ZM-7 4V-3H7V4ZM0 4V-3M-3.5-3v-7h7v7';
const BANDS = ['#ff7d8c', '#ffb05c', '#ffe66b', '#8fe07a', '#6fc4fb', '#b08cf5'];

const rainbow = spanning(({ line }, { right, top }) => {
  const [across, up] = [right * 0.86, -top - 22];
  for (const [index, colour] of BANDS.entries()) {
    const [wide, high] = [across - index * 11, up - index * 11];
    line(`M${-wide} 0A${wide} ${high} 0 0 1 ${wide} 0`, colour, 12);
  }
});

export default {
  name: 'playground',
  lights: dayAndNight('after-rain', ['#7fd4fb', '#b0e8ff', '#eefcff']),
  drifters: [
    { sprite: cloud, seconds: 200, start: 0.17, level: 0.24, scale: 0.8 },
    { sprite: cloud, seconds: 250, start: 0.55, level: 0.5, scale: 0.6 },
  ],
  layers: [
    {
      distance: 0.24,
      wall: rainbow,
      ground: { colour: '#7fd96b', rise: 54, length: 340 },
      rows: [{ prop: tree, every: 190, scale: 0.5, variety: 0.6 }],
    },
    {
      distance: 0.08,
      ground: { colour: '#ffe6a8', rise: 22, length: 900 },
      left: [
        [playTower, 92, 4, 1.05],
        [beachBall, 226, 4, 0.8],
        [seesaw, 330, 6],
      ],
      right: [
        [swings, 96, 4, 1.1],
        [sandcastle, 264, 4],
        [beachBall, 400, 4, 0.7],
      ],
    },
  ],
  table: felt('#5560c0', '#ff7d6b', clothPrint(HOPSCOTCH, 1.3)),
} satisfies Backdrop;
