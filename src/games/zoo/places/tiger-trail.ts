import { scatter } from '../../../art/maths.ts';
import type { Backdrop } from '../../../art/scenery/description.ts';
import { birds } from '../../../art/scenery/props/birds.ts';
import { bamboo } from './parts/bamboo.ts';
import { clothPrint } from './parts/cloth-print.ts';
import { dayAndNight } from './parts/day-and-night.ts';
import { felt } from './parts/felt.ts';
import { hiddenTiger } from './props/hidden-tiger.ts';
import { longGrass } from './props/long-grass.ts';
import { ruinedTemple } from './props/ruined-temple.ts';
import { trailSign } from './props/trail-sign.ts';

const STRIPES = 'M-12-7Q0-12 12-6Q0-7-12-7ZM-14 0Q0-6 14 2Q0 0-14 0ZM-11 7Q0 2 10 9Q0 7-11 7Z';
const forest = bamboo('#b0563f', '#b0563f', 0.7, ({ across }) => across(130, (x, step) => x + scatter(step, 7) * 70));
const groves = bamboo('#b5d45a', '#5cb056', 1, ({ left, right }) => [left + 16, right - 220, right - 20]);

export default {
  name: 'tiger-trail',
  lights: dayAndNight('sunset', ['#f2683f', '#ffa04a', '#ffe08a'], { haze: '#ffb45c', white: '#fff0d9' }),
  drifters: [{ sprite: birds, seconds: 60, start: 0.42, level: 0.2 }],
  layers: [
    {
      distance: 0.62,
      wall: forest,
      ground: { colour: '#a8483f', rise: 76, length: 480 },
    },
    {
      distance: 0.3,
      ground: { colour: '#8a8a3f', rise: 40, length: 620 },
      rows: [{ prop: longGrass('#7f9a3f'), every: 74, scale: 0.8, variety: 0.7 }],
    },
    { distance: 0.14, wall: groves, left: [[ruinedTemple, 116, 10, 0.95]] },
    {
      distance: 0.08,
      rows: [{ prop: longGrass('#e8b84a'), every: 88, scale: 0.66, variety: 0.6 }],
      left: [[trailSign, 226, -2]],
      right: [[hiddenTiger, 112, 0, 1.1]],
    },
  ],
  table: felt('#8a5226', '#b5d45a', clothPrint(STRIPES)),
} satisfies Backdrop;
