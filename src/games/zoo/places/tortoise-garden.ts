import type { Backdrop } from '../../../art/scenery/description.ts';
import { cloud } from '../../../art/scenery/props/cloud.ts';
import { clothPrint } from './parts/cloth-print.ts';
import { dayAndNight } from './parts/day-and-night.ts';
import { felt } from './parts/felt.ts';
import { giantTortoise } from './props/giant-tortoise.ts';
import { lettuce } from './props/lettuce.ts';
import { mesa } from './props/mesa.ts';
import { pricklyPear } from './props/prickly-pear.ts';
import { saguaro } from './props/saguaro.ts';
import { sundial } from './props/sundial.ts';

const PLATE = 'M-4-7H4L8 0L4 7H-4L-8 0ZM-4-7l-2-4M4-7l2-4M8 0h4M-8 0h-4M4 7l2 4M-4 7l-2 4';

export default {
  name: 'tortoise-garden',
  lights: dayAndNight('heat', ['#ffd166', '#ffe699', '#fff8d9']),
  drifters: [{ sprite: cloud, seconds: 420, start: 0.4, level: 0.2, scale: 0.55 }],
  layers: [
    {
      distance: 0.42,
      ground: { colour: '#e8a070', rise: 58, length: 900 },
      rows: [{ prop: mesa, every: 310, scale: 0.8, variety: 0.7 }],
    },
    {
      distance: 0.22,
      ground: { colour: '#f7cf8a', rise: 42, length: 520 },
      rows: [{ prop: saguaro, every: 220, scale: 0.36, variety: 0.8 }],
    },
    {
      distance: 0.08,
      rows: [{ prop: lettuce, every: 72, scale: 0.9, variety: 0.4 }],
      left: [
        [saguaro, 54, 0, 1.15],
        [giantTortoise, 190, 14, 0.7],
        [sundial, 430, 0],
        [pricklyPear, 300, 0],
      ],
      right: [
        [saguaro, 40, 10, 1],
        [giantTortoise, 116, 10, 1.2],
        [pricklyPear, 270, 0],
      ],
    },
  ],
  table: felt('#4f7360', '#e8845c', clothPrint(PLATE, 1.6)),
} satisfies Backdrop;
