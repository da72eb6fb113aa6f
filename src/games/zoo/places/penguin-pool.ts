import { scatter, times } from '../../../art/maths.ts';
import { spanning } from '../../../art/places/wall.ts';
import type { Backdrop } from '../../../art/scenery/description.ts';
import { clothPrint } from './parts/cloth-print.ts';
import { dayAndNight } from './parts/day-and-night.ts';
import { felt } from './parts/felt.ts';
import { flurry } from './props/flurry.ts';
import { iceFloe } from './props/ice-floe.ts';
import { iceSlide } from './props/ice-slide.ts';
import { iceberg } from './props/iceberg.ts';
import { igloo } from './props/igloo.ts';
import { littlePenguin } from './props/little-penguin.ts';
import { ripples } from './props/ripples.ts';

const SNOWFLAKE = 'M0-10V10M-9-5L9 5M-9 5L9-5M-3-9L0-6L3-9M-3 9L0 6L3 9';

const icicles = spanning(({ flat }, { across, top, left }) => {
  const drips = across(
    34,
    (x, step) => `L${x} ${top + 9}l8 ${12 + scatter(step, 2) * 26}L${x + 16} ${top + 9}q9 7 18 0`,
  );
  flat(`M${left - 34} ${top - 9}${drips.join('')}V${top - 9}Z`, '#f4fcff');
});

export default {
  name: 'penguin-pool',
  lights: dayAndNight('frost', ['#7fb8e8', '#b0dcf5', '#eafaff']),
  drifters: times(5, (index) => ({
    sprite: flurry,
    seconds: 110 + index * 14,
    start: 0.14 + index * 0.18,
    level: 0.3 + (index % 2) * 0.14,
  })),
  layers: [
    {
      distance: 0.5,
      ground: { colour: '#ffffff', rise: 62, length: 380 },
      rows: [{ prop: iceberg, every: 200, scale: 0.85, variety: 0.8 }],
    },
    {
      distance: 0.2,
      ground: { colour: '#3fb0ea', rise: 50, length: 2400 },
      rows: [{ prop: ripples, every: 150, variety: 0.6 }],
      left: [
        [iceFloe, 330, 28],
        [littlePenguin, 330, 36, 0.8],
      ],
      right: [
        [iceFloe, 300, 30],
        [littlePenguin, 288, 38, 0.8],
        [littlePenguin, 316, 38, 0.55],
      ],
    },
    {
      distance: 0.08,
      wall: icicles,
      ground: { colour: '#f4fcff', rise: 14, length: 260 },
      left: [
        [iceSlide, 76, 4, 1.05],
        [littlePenguin, 220, 6],
      ],
      right: [
        [igloo, 76, 6, 1.15],
        [littlePenguin, 172, 4, 1.1],
        [littlePenguin, 204, 4, 0.75],
      ],
    },
  ],
  table: felt('#1f759f', '#e4f6ff', clothPrint(SNOWFLAKE, 1.8)),
} satisfies Backdrop;
