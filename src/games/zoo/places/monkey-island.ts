import type { Backdrop } from '../../../art/scenery/description.ts';
import { birds } from '../../../art/scenery/props/birds.ts';
import { cloud } from '../../../art/scenery/props/cloud.ts';
import { palm } from '../../../art/scenery/props/palm.ts';
import { clothPrint } from './parts/cloth-print.ts';
import { dayAndNight } from './parts/day-and-night.ts';
import { felt } from './parts/felt.ts';
import { garland } from './parts/garland.ts';
import { bananaPlant } from './props/banana-plant.ts';
import { monkeyPole } from './props/monkey-pole.ts';
import { ripples } from './props/ripples.ts';
import { stiltHut } from './props/stilt-hut.ts';
import { volcano } from './props/volcano.ts';

const BANANA = 'M-7-10L-4-9C-6 2 2 6 11 4C6 13-14 10-7-10Z';

const bananaRope = garland(250, 3, ({ at, flat }) => {
  for (const angle of [44, 10, -26]) at(0, 0, () => flat('M0 0Q-16 16 0 32Q-3 16 5 1Z', '#ffe04d', 2.4), angle);
});

export default {
  name: 'monkey-island',
  lights: dayAndNight('tropics', ['#1fbfd9', '#6fe4e0', '#e4ffe8']),
  drifters: [
    { sprite: cloud, seconds: 220, start: 0.36, level: 0.2, scale: 0.65 },
    { sprite: birds, seconds: 50, start: 0.55, level: 0.2 },
  ],
  layers: [
    { distance: 0.3, left: [[volcano, 350, 68, 0.9]], right: [[volcano, 400, 62, 0.55]] },
    {
      distance: 0.24,
      ground: { colour: '#1fb0d0', rise: 70, length: 4000 },
      rows: [{ prop: ripples, every: 120, variety: 0.6 }],
    },
    {
      distance: 0.14,
      ground: { colour: '#ffe6a0', rise: 24, length: 420 },
    },
    {
      distance: 0.08,
      wall: bananaRope,
      left: [
        [stiltHut, 70, 2],
        [bananaPlant, 236, 2, 0.7],
        [palm, 470, 8, 0.8],
      ],
      right: [
        [palm, 150, 4, 1.3],
        [bananaPlant, 50, 0, 1.05],
        [monkeyPole, 250, 2],
      ],
    },
  ],
  table: felt('#12797c', '#f2cf6b', clothPrint(BANANA)),
} satisfies Backdrop;
