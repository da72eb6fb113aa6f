import { spanning } from '../../../art/places/wall.ts';
import { WHITE } from '../../../art/scenery/colours.ts';
import type { Backdrop } from '../../../art/scenery/description.ts';
import { birds } from '../../../art/scenery/props/birds.ts';
import { mountain } from '../../../art/scenery/props/mountain.ts';
import { pine } from '../../../art/scenery/props/pine.ts';
import { clothPrint } from './parts/cloth-print.ts';
import { dayAndNight } from './parts/day-and-night.ts';
import { felt } from './parts/felt.ts';
import { cableCar } from './props/cable-car.ts';
import { cloudBank } from './props/cloud-bank.ts';
import { coinTelescope } from './props/coin-telescope.ts';
import { railFence } from './props/rail-fence.ts';
import { watchtower } from './props/watchtower.ts';

const COMPASS = 'M0-12L2-4L6-6L4-2L12 0L4 2L6 6L2 4L0 12L-2 4L-6 6L-4 2L-12 0L-4-2L-6-6L-2-4Z';
/** The cable runs this far down from the top of the screen to the table. */
const LEVEL = 0.1;

const cable = spanning(({ line }, { left, right, top }) => line(`M${left} ${top * (1 - LEVEL)}H${right}`, WHITE));

export default {
  name: 'lookout',
  lights: dayAndNight('thin-air', ['#2a58d0', '#5c94f0', '#c4dcff']),
  drifters: [
    { sprite: birds, seconds: 60, start: 0.6, level: 0.34 },
    { sprite: cableCar, seconds: 120, start: 0.3, level: LEVEL },
    { sprite: cableCar, seconds: 120, start: 0.8, level: LEVEL },
  ],
  layers: [
    {
      distance: 0.4,
      ground: { colour: '#d9e4fb', rise: 60, length: 900 },
      rows: [{ prop: mountain, every: 240, scale: 1, variety: 0.9 }],
    },
    {
      distance: 0.2,
      wall: cable,
      ground: { colour: '#ffffff', rise: 36, length: 500 },
      rows: [{ prop: cloudBank, every: 130, scale: 0.9, variety: 0.5 }],
    },
    {
      distance: 0.08,
      rows: [{ prop: railFence, every: 70 }],
      left: [
        [pine, 12, -2, 1.6],
        [watchtower, 100, -2, 0.95],
        [pine, 176, -2, 1.1],
      ],
      right: [
        [pine, 18, -2, 1.9],
        [coinTelescope, 116, -2, 1.1],
        [coinTelescope, 330, -2, 0.85],
      ],
    },
  ],
  table: felt('#3a6270', '#c98d5a', clothPrint(COMPASS)),
} satisfies Backdrop;
