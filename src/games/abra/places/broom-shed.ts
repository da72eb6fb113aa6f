import { scatter, wave } from '../../../art/maths.ts';
import { wall } from '../../../art/places/wall.ts';
import { BLUE, LEAF, PINK, RED, VIOLET, WHITE, WOOD } from '../../../art/scenery/colours.ts';
import type { Backdrop } from '../../../art/scenery/description.ts';
import { scalloped, slab } from '../../../art/scenery/outlines.ts';
import type { SceneryPen } from '../../../art/scenery/pen.ts';
import type { Prop } from '../../../art/scenery/prop.ts';
import { roomLights } from './parts/lights.ts';
import { inTurn, stripes } from './parts/patterns.ts';
import { velvet } from './parts/velvet.ts';
import { VIEW, windows } from './parts/windows.ts';
import { CLOUDS } from './props/clouds.ts';
import { paintStormLantern } from './props/flames.ts';
import { pumpkin } from './props/pumpkin.ts';

const PLANK = '#d9a066';
const STRAW = '#ffd970';

/** A broom that stands on its bristles at the origin. */
function paintBroom({ tube, flat, line }: SceneryPen, ribbon: string): void {
  tube('M0-46Q4-100-2-150', '#8a5230', 4.5);
  flat('M-7-52Q-22-30-21 0L-11-4L-6 1L1-4L8 1L13-4L21 0Q22-30 7-52Z', STRAW);
  line('M-4-38Q-11-22-11-8M1-36V-10M6-38Q12-22 12-8', '#d9a23a');
  flat(slab(-11, -53, 22, 9), ribbon);
}

function paintRack(pen: SceneryPen, _top: number, step: number): void {
  pen.flat(slab(-72, -186, 144, 12), '#8a5230');
  for (const index of [-1, 0, 1])
    pen.at(index * 46, -60, () => paintBroom(pen, inTurn([RED, BLUE, LEAF, VIOLET], step + index)), index * 2);
}

const shed = wall({
  colour: PLANK,
  pattern({ patch, line, flat, oval }, expanse) {
    const { across, strip, top, bottom } = expanse;
    patch(stripes(expanse, 84, 42), '#cc9058');
    line(across(42, (x) => `M${x} ${top}V${bottom}`).join(''), '#9c6238');
    line(across(126, (x, step) => oval(x + 21, top * scatter(step, 3), 4, 8)).join(''), '#b0713f');
    flat(strip(-44, -28), WOOD);
  },
  ...windows({
    every: 320,
    width: 124,
    sill: 92,
    frame: '#4fb8a8',
    outline: (x, y, width, height) => slab(x - width / 2, y - height, width, height),
    between: paintRack,
    dressing: (pen) => pen.at(-38, -95, () => paintStormLantern(pen, RED), 0, 0.75),
  }),
});

const barrelOfBrooms: Prop = {
  height: 176,
  paint(pen) {
    for (const [angle, ribbon] of [
      [-16, VIOLET],
      [17, LEAF],
      [0, RED],
    ] as const)
      pen.at(0, -18, () => pen.at(0, -154, () => paintBroom(pen, ribbon), 180), angle);
    const staves = () => {
      pen.line('M-16-76Q-22-38-16 2M16-76Q22-38 16 2', '#8a5230');
      pen.line('M-50-58Q0-50 50-58M-50-20Q0-12 50-20', '#8f9ab8', 7);
    };
    pen.shape('M-36 0Q-50-38-36-76Q0-70 36-76Q50-38 36 0Q0 6-36 0Z', WOOD, staves, 1.5);
  },
};

const bucket: Prop = {
  height: 62,
  paint({ flat, shape, line, oval }) {
    flat(scalloped(0, -38, 20, 8, 8) + oval(-8, -56, 4) + oval(9, -58, 3), WHITE);
    shape('M-18 0L-24-36H24L18 0Z', '#9fb4d4', () => line('M-24-33Q0-4 24-33'));
  },
};

const crates: Prop = {
  height: 172,
  paint(pen) {
    const crate = () => {
      pen.shape(slab(-32, -56, 64, 56), '#f0c080');
      pen.line(`${slab(-24, -48, 48, 40)}M-23-47L23-9M23-47L-23-9`, WOOD, 3);
    };
    for (const [x, y] of [
      [-33, 2],
      [33, 2],
      [8, -54],
    ] as const)
      pen.at(x, y, crate);
    pen.at(8, -110, () => paintStormLantern(pen, RED));
  },
};

/** It sweeps by itself. */
const sweeper: Prop = {
  height: 150,
  paint: ({ flat }) => flat(scalloped(30, -7, 12, 6, 7) + scalloped(-32, -5, 8, 4, 6), '#f0e4d4', 2.4),
  sprites: [
    {
      name: 'sweeper',
      reach: 82,
      paint: (pen) => pen.at(0, 75, () => paintBroom(pen, PINK)),
      pose: (clock) => ({ x: 0, y: -78, angle: 9 + 6 * wave(clock, 3) }),
    },
  ],
};

export default {
  name: 'broom-shed',
  lights: roomLights('#9c8cc4'),
  drifters: CLOUDS,
  layers: [
    VIEW,
    { distance: 0.18, wall: shed },
    {
      distance: 0.06,
      left: [
        [barrelOfBrooms, 92, -2],
        [bucket, 182, -2],
        [pumpkin, 250, -2, 1.1],
        [sweeper, 420, 0, 0.9],
      ],
      right: [
        [crates, 84, -2],
        [pumpkin, 180, -2, 1.3],
        [sweeper, 262, 0, 0.9],
        [bucket, 420, -2],
      ],
    },
  ],
  table: velvet('#754c2c', '#4fb8a8', 'M-.1-1H.1V0Q.6.4.6 1H-.6Q-.6.4-.1 0Z'),
} satisfies Backdrop;
