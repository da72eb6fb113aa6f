import { darker } from '../../../art/brush.ts';
import { times } from '../../../art/maths.ts';
import { paintGarland } from '../../../art/places/garland.ts';
import { spanning } from '../../../art/places/wall.ts';
import { BLUE, GOLD, LEAF, PINK, PUPIL, RED, VIOLET, WHITE } from '../../../art/scenery/colours.ts';
import type { Backdrop } from '../../../art/scenery/description.ts';
import { slab } from '../../../art/scenery/outlines.ts';
import type { Prop } from '../../../art/scenery/prop.ts';
import { broomRider } from '../../../art/scenery/props/broom-rider.ts';
import { flagAt } from '../../../art/scenery/props/flag.ts';
import { tree } from '../../../art/scenery/props/tree.ts';
import { lightsOf } from './parts/lights.ts';
import { inTurn } from './parts/patterns.ts';
import { velvet } from './parts/velvet.ts';
import { CLOUDS } from './props/clouds.ts';

const TEAMS = [RED, GOLD, BLUE, LEAF];

const bunting = spanning((pen, expanse) =>
  paintGarland(pen, expanse, (step) => pen.flat('M-11 0H11L0 24Z', inTurn(TEAMS, step), 2.6)),
);

const barrier = spanning(({ flat, patch }, { strip, across, bottom }) => {
  flat(strip(-30, bottom), WHITE);
  const squares = (x: number) => times(5, (row) => `M${x + (row % 2) * 14} ${-29 + row * 14}h14v14h-14Z`).join('');
  patch(across(28, squares).join(''), '#a8a0d0');
  flat(strip(-36, -28), RED);
});

const grandstand = (colour: string): Prop => ({
  height: 186,
  paint({ tube, flat, shape, patch, line, dots, oval }) {
    flat(slab(-76, -128, 152, 128), darker(colour, 0.45));
    for (const [row, y] of [-88, -52].entries()) {
      for (let seat = 0; seat < 5; seat++) {
        const x = seat * 28 - 56;
        const fur = inTurn([WHITE, '#f5c37e', PINK, '#b8dcfb', '#a8e68a'], seat + 2 * row);
        flat(oval(x - 7, y - 17, 4, 6) + oval(x + 7, y - 17, 4, 6), fur, 2.4);
        flat(oval(x, y - 7, 11), fur, 2.4);
        dots(PUPIL, 1.5, [x - 4, y - 9], [x + 4, y - 9]);
      }
      flat(slab(-78, y, 156, row ? 54 : 11), '#f5c37e');
    }
    tube('M-77 0V-128M77 0V-128', WHITE, 4);
    line('M0-166V-186');
    const gores = () => patch('M0-170L-66-114H-38ZM0-170L-14-114H14ZM0-170L38-114H66Z', WHITE);
    shape(`M-90-128Q-30-142 0-170Q30-142 90-128${'a11.25 9 0 0 1-22.5 0'.repeat(8)}Z`, colour, gores);
  },
  sprites: [flagAt(0, -185)],
});

const hoop = (height: number, colour: string): Prop => ({
  height: height + 34,
  paint({ tube, glow, oval }) {
    glow(oval(0, -height, 34, 42), 0.18);
    tube(`M0 0V${28 - height}`, WHITE, 4);
    tube(oval(0, -height, 20, 28), colour, 6);
  },
});

export default {
  name: 'broom-race',
  lights: lightsOf(['#1fa4f0', '#5fd0fb', '#c4f8ff'], ['#101050', '#20309a', '#3c6cd8']),
  drifters: [
    ...CLOUDS.slice(1),
    { sprite: broomRider, seconds: 30, start: 0.28, level: 0.42, scale: 1.2 },
    { sprite: broomRider, seconds: 34, start: 0.42, level: 0.3, scale: 0.9 },
    { sprite: broomRider, seconds: 38, start: 0.66, level: 0.36, scale: 1.05 },
  ],
  layers: [
    {
      distance: 0.4,
      ground: { colour: '#5cc46e', rise: 66, length: 700 },
      rows: [{ prop: tree, every: 130, scale: 0.45, variety: 1 }],
    },
    {
      distance: 0.14,
      ground: { colour: '#8fe06b', rise: 44, length: 1200 },
      left: [
        [grandstand(RED), 104, 14],
        [hoop(130, GOLD), 250, 10],
        [hoop(96, PINK), 480, 10],
      ],
      right: [
        [grandstand(VIOLET), 104, 14],
        [hoop(112, RED), 246, 10],
        [hoop(140, GOLD), 430, 10],
      ],
    },
    { distance: 0.1, wall: barrier },
    { distance: 0.1, wall: bunting },
  ],
  table: velvet('#1652b8', '#fffaf0', 'M-.8-1L1-.4L-.6.2V1H-.8Z'),
} satisfies Backdrop;
