import { GOLD, PINK } from '../../../art/scenery/colours.ts';
import type { Backdrop } from '../../../art/scenery/description.ts';
import { DUSK, type Light, MIDNIGHT } from '../../../art/scenery/light.ts';
import { lantern } from '../../../art/scenery/props/lantern.ts';
import { stall } from '../../../art/scenery/props/stall.ts';
import { itemAt } from '../../../core/lists.ts';
import { clothPrint } from './parts/cloth-print.ts';
import { felt } from './parts/felt.ts';
import { garland } from './parts/garland.ts';
import { bigTop } from './props/big-top.ts';
import { carousel } from './props/carousel.ts';
import { firework } from './props/firework.ts';
import { greatWheel } from './props/great-wheel.ts';

const STAR_PRINT = 'M0-10L3-4L10-3L5 2L6 9L0 5L-6 9L-5 2L-10-3L-3-4Z';
const EVENING: Light = {
  ...DUSK,
  name: 'fair-evening',
  sky: ['#33207a', '#8a3aa0', '#ff8f7c'],
  haze: '#a8509c',
  white: '#fff0f0',
  stars: 0,
};

const BULBS = ['#ffe98a', '#ffb0d0', '#a8f0ff'];
const bulbs = garland(240, 8, ({ glow, patch, oval }, index) => {
  glow(oval(0, 6, 10), 0.16);
  patch(oval(0, 6, 4.4, 5.6), itemAt(BULBS, index % BULBS.length));
});

export default {
  name: 'big-wheel',
  lights: [EVENING, MIDNIGHT],
  // The sun has set, and the fireworks have the sky.
  isCovered: true,
  drifters: [
    { sprite: firework(GOLD, 4), seconds: 900, start: 0.36, level: 0.34 },
    { sprite: firework('#7fe8ff', 2), seconds: 900, start: 0.54, level: 0.3, scale: 0.75 },
    { sprite: firework(PINK, 6), seconds: 900, start: 0.72, level: 0.36, scale: 1.1 },
  ],
  layers: [
    {
      distance: 0.6,
      ground: { colour: '#4a2c8a', rise: 50, length: 520 },
      rows: [{ prop: bigTop, every: 230, scale: 0.32, variety: 0.6 }],
    },
    {
      distance: 0.16,
      wall: bulbs,
      ground: { colour: '#5a3c9c', rise: 22, length: 700 },
      rows: [{ prop: lantern, every: 150, scale: 0.8 }],
    },
    {
      distance: 0.06,
      left: [
        [greatWheel, 116, 0],
        [stall, 300, -2, 0.9],
      ],
      right: [
        [bigTop, 84, -2, 1.05],
        [carousel, 250, -2],
      ],
    },
  ],
  table: felt('#723fa8', '#ffc94d', clothPrint(STAR_PRINT)),
} satisfies Backdrop;
