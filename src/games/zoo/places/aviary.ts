import { spanning } from '../../../art/places/wall.ts';
import { BLUE, GOLD, LEAF, RED } from '../../../art/scenery/colours.ts';
import type { Backdrop } from '../../../art/scenery/description.ts';
import { birds } from '../../../art/scenery/props/birds.ts';
import { bush } from '../../../art/scenery/props/bush.ts';
import { cloud } from '../../../art/scenery/props/cloud.ts';
import { flamingo } from '../../../art/scenery/props/flamingo.ts';
import { tree } from '../../../art/scenery/props/tree.ts';
import { clothPrint } from './parts/cloth-print.ts';
import { dayAndNight } from './parts/day-and-night.ts';
import { felt } from './parts/felt.ts';
import { birdBath } from './props/bird-bath.ts';
import { nestBox } from './props/nest-box.ts';
import { perchTree } from './props/perch-tree.ts';

const FEATHER = 'M-9 11L-6 5C-8-4 2-11 11-11Q11-6 8-2L4-2L6 1Q1 6-4 6Z';
const BAY = 200;

/** Gilded arches, with fine bars between them. */
const cage = spanning(({ line, tube, flat, oval }, { across, top, bottom, strip }) => {
  const spring = Math.min(-150, top + 110);
  line(across(20, (x) => `M${x} ${top}V${bottom}`).join(''), '#e0a860', 1.2);
  line(strip(spring, spring + 12), '#e0a860', 2);
  tube(across(BAY, (x) => `M${x} ${bottom}V${spring}a100 92 0 0 1 ${BAY} 0`, BAY / 2).join(''), GOLD, 4.5);
  tube(across(BAY, (x) => oval(x, spring - 74, 17), BAY / 2).join(''), GOLD, 2.5);
  flat(across(BAY, (x) => oval(x, spring + 4, 7), BAY / 2).join(''), GOLD);
});

export default {
  name: 'aviary',
  lights: dayAndNight('sunrise', ['#c49af0', '#ffb8c9', '#ffe8c4']),
  drifters: [
    { sprite: cloud, seconds: 240, start: 0.34, level: 0.34, scale: 0.7 },
    { sprite: birds, seconds: 40, start: 0.5, level: 0.22, scale: 1.2 },
    { sprite: birds, seconds: 55, start: 0.25, level: 0.3 },
  ],
  layers: [
    {
      distance: 0.5,
      ground: { colour: '#5cb8a0', rise: 58, length: 480 },
      rows: [{ prop: tree, every: 130, scale: 0.5, variety: 0.8 }],
    },
    {
      distance: 0.2,
      wall: cage,
      ground: { colour: '#7fd49a', rise: 24, length: 520 },
      rows: [{ prop: bush, every: 140, scale: 0.9, variety: 0.6 }],
    },
    {
      distance: 0.08,
      left: [
        [perchTree, 92, -2, 1.05],
        [birdBath, 236, -2],
        [nestBox(GOLD), 380, -2, 0.9],
      ],
      right: [
        [nestBox(BLUE), 36, -2, 1.3],
        [nestBox(RED), 100, -2],
        [flamingo, 170, 0, 1.4],
        [flamingo, 226, 0, 1.1],
        [nestBox(LEAF), 370, -2],
      ],
    },
  ],
  table: felt('#2c6584', '#ff9ab8', clothPrint(FEATHER)),
} satisfies Backdrop;
