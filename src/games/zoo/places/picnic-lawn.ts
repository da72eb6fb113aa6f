import type { Stage } from '../../../art/backdrop.ts';
import { box, type Context, fill } from '../../../art/brush.ts';
import type { Piece } from '../../../art/piece.ts';
import { BLUE, RED } from '../../../art/scenery/colours.ts';
import type { Backdrop } from '../../../art/scenery/description.ts';
import { cloud } from '../../../art/scenery/props/cloud.ts';
import { dayAndNight } from './parts/day-and-night.ts';
import { felt } from './parts/felt.ts';
import { bandstand } from './props/bandstand.ts';
import { blossomTree } from './props/blossom-tree.ts';
import { kite } from './props/kite.ts';
import { picnic } from './props/picnic.ts';
import { tulips } from './props/tulips.ts';

/** Checks, painted small and stretched.  */
function gingham({ width, height, horizon, sag }: Stage): Piece[] {
  const [top, check] = [horizon, Math.max(26, width / 30)];
  const paint = (context: Context) => {
    for (let x = ((width / 2) % (2 * check)) - 2.5 * check; x < width; x += 2 * check)
      fill(context, box(x, 0, check, height), '#04140a24');
    for (let y = sag + check; y < height - top; y += 2 * check) fill(context, box(0, y, width, check), '#04140a24');
  };
  return [
    {
      id: 'gingham',
      art: { key: 'gingham', width, height: height - top, maxRatio: 0.5, paint },
      x: width / 2,
      y: (top + height) / 2,
    },
  ];
}

export default {
  name: 'picnic-lawn',
  lights: dayAndNight('spring', ['#a8c0fb', '#e0d4fb', '#ffe8ee']),
  drifters: [
    { sprite: cloud, seconds: 230, start: 0.42, level: 0.3, scale: 0.7 },
    { sprite: kite(RED), seconds: 300, start: 0.3, level: 0.24 },
    { sprite: kite(BLUE), seconds: 360, start: 0.52, level: 0.2, scale: 0.8 },
  ],
  layers: [
    {
      distance: 0.42,
      ground: { colour: '#7fd48a', rise: 66, length: 560 },
      rows: [{ prop: blossomTree, every: 150, scale: 0.36, variety: 0.7 }],
    },
    {
      distance: 0.16,
      ground: { colour: '#b0e86b', rise: 40, length: 800 },
      left: [
        [blossomTree, 40, 14, 1.25],
        [blossomTree, 400, 26, 0.8],
      ],
      right: [
        [bandstand, 176, 22, 0.92],
        [blossomTree, 36, 14, 1.15],
      ],
    },
    { distance: 0.08, rows: [{ prop: tulips, every: 96, scale: 0.85, variety: 0.5 }], left: [[picnic, 150, 2, 1.05]] },
  ],
  table: felt('#3f7a3a', '#fff0dc', gingham),
} satisfies Backdrop;
