import type { Backdrop } from '../../../art/scenery/description.ts';
import { birds } from '../../../art/scenery/props/birds.ts';
import { cloud } from '../../../art/scenery/props/cloud.ts';
import { tree } from '../../../art/scenery/props/tree.ts';
import { clothPrint } from './parts/cloth-print.ts';
import { dayAndNight } from './parts/day-and-night.ts';
import { felt } from './parts/felt.ts';
import { barn } from './props/barn.ts';
import { railFence } from './props/rail-fence.ts';
import { sheep } from './props/sheep.ts';
import { strawBales } from './props/straw-bales.ts';
import { tallSunflower } from './props/tall-sunflower.ts';
import { windmill } from './props/windmill.ts';

const HOOF = 'M-1.5-9Q-10-2-8 7Q-4 11-1.5 7ZM1.5-9Q10-2 8 7Q4 11 1.5 7Z';

export default {
  name: 'petting-farm',
  lights: dayAndNight('farm-morning', ['#7fcff7', '#c9f2f2', '#fff6b8']),
  drifters: [
    { sprite: cloud, seconds: 240, start: 0.3, level: 0.22, scale: 0.7 },
    { sprite: cloud, seconds: 190, start: 0.58, level: 0.3, scale: 0.55 },
    { sprite: birds, seconds: 50, start: 0.46, level: 0.14 },
  ],
  layers: [
    {
      distance: 0.45,
      ground: { colour: '#8fc95a', rise: 96, length: 600 },
      rows: [{ prop: tree, every: 210, scale: 0.34, variety: 0.9 }],
    },
    {
      distance: 0.26,
      ground: { colour: '#ffcf4d', rise: 68, length: 720 },
      rows: [{ prop: strawBales, every: 170, scale: 0.3, variety: 0.7 }],
    },
    {
      distance: 0.14,
      ground: { colour: '#a8dc5a', rise: 34, length: 680 },
      left: [
        [barn, 92, 14, 1.05],
        [strawBales, 204, 16, 0.85],
        [sheep, 400, 22, 0.7],
      ],
      right: [
        [windmill, 84, 8, 0.92],
        [sheep, 186, 20],
        [sheep, 262, 22, 0.6],
        [tree, 430, 22],
      ],
    },
    {
      distance: 0.08,
      rows: [{ prop: railFence, every: 56, scale: 0.8 }],
      left: [
        [tallSunflower, 14, -2],
        [tallSunflower, 272, -2],
        [tallSunflower, 304, -2, 0.8],
      ],
      right: [
        [tallSunflower, 20, -2, 0.9],
        [tallSunflower, 330, -2],
        [tallSunflower, 360, -2, 0.76],
      ],
    },
  ],
  table: felt('#3f6a9c', '#f2c25c', clothPrint(HOOF)),
} satisfies Backdrop;
