import { darker } from '../../../art/brush.ts';
import { scatter, times } from '../../../art/maths.ts';
import { wall } from '../../../art/places/wall.ts';
import { BLUE, GOLD, PUPIL, WHITE, WOOD } from '../../../art/scenery/colours.ts';
import type { Backdrop } from '../../../art/scenery/description.ts';
import { arch, scalloped, slab } from '../../../art/scenery/outlines.ts';
import type { SceneryPen } from '../../../art/scenery/pen.ts';
import type { Prop } from '../../../art/scenery/prop.ts';
import { roomLights } from './parts/lights.ts';
import { inTurn } from './parts/patterns.ts';
import { velvet } from './parts/velvet.ts';
import { VIEW, windows } from './parts/windows.ts';
import { CLOUDS } from './props/clouds.ts';
import { paintStormLantern } from './props/flames.ts';
import { hovering } from './props/hovering.ts';

const BEAM = '#b87a52';
const STRAW = '#e8b45c';

/** A feather whose quill ends at the origin. */
function paintFeather({ flat, line }: SceneryPen, colour: string): void {
  flat('M0-8Q-14-18-13-34L-7-31L-12-42Q-8-58 6-66Q16-50 13-36L7-32L12-28Q10-14 0-8Z', colour, 2.8);
  line('M0 2Q-1-28 4-52');
}

/** A plump dove that sits at the origin. */
function paintDove({ flat, line, dots }: SceneryPen, colour: string): void {
  flat('M16-28l9 3l-9 4Z', GOLD, 2.4);
  flat('M-26-22L-8-17Q-2-18-1-26C2-40 20-36 17-22C22 4-18 8-26-22Z', colour);
  line('M-10-11Q0-2 7-13');
  dots(PUPIL, 1.8, [10, -27]);
}

function paintTruss(pen: SceneryPen, top: number, step: number): void {
  pen.tube(`M0 ${top + 104}L-86 ${top - 10}M0 ${top + 104}L86 ${top - 10}`, BEAM, 12);
  pen.flat(`M-9 ${top - 6}h18V40H-9Z`, BEAM);
  pen.flat(slab(-56, -122, 112, 9), BEAM);
  pen.at(0, -64, () => paintStormLantern(pen, BLUE), 0, 0.75);
  pen.at(-36, -122, () => paintDove(pen, inTurn([WHITE, '#b8dcfb'], step)));
  pen.at(36, -122, () => pen.flipped(() => paintDove(pen, inTurn(['#ffe9a0', WHITE, '#d8c8fb'], step))));
}

const loft = wall({
  colour: '#ffd0cc',
  pattern({ line, flat }, { across, strip, top }) {
    line(times(-top / 30, (row) => strip(-30 * row - 30, -30 * row)).join(''), '#f0aeb0');
    flat(across(70, (x, step) => scalloped(x, 14, 40, 28 + 8 * scatter(step, 1), 14)).join(''), '#ffdc8a');
  },
  ...windows({
    every: 290,
    width: 128,
    sill: 84,
    frame: WHITE,
    outline: (x, y, width, height) => `M${x - width / 2} ${y}v${34 - height}l${width / 2} -34l${width / 2} 34V${y}Z`,
    between: paintTruss,
  }),
});

const dovecote: Prop = {
  height: 196,
  paint(pen) {
    const { tube, shape, flat, lamp, at } = pen;
    tube('M0-2V-60M0-30L-26-58M0-30L26-58', BEAM, 7);
    shape('M-48-62V-146L0-184L48-146V-62Z', WHITE, null, 1.6);
    lamp(arch(-22, -66, 26, 34) + arch(22, -66, 26, 34) + arch(0, -118, 28, 36), '#7a5a8c');
    tube('M-60-138L0-187L60-138', BLUE, 11);
    flat(slab(-64, -68, 128, 9) + slab(-26, -120, 52, 7), BLUE);
    at(-54, -68, () => paintDove(pen, '#ffe9a0'));
  },
};

const nest: Prop = {
  height: 62,
  paint({ shape, line, dots, oval }) {
    for (const [x, colour] of [
      [-20, '#b8ecf5'],
      [20, WHITE],
      [0, GOLD],
    ] as const)
      shape(oval(x, -38, 13, 19), colour, () => dots(darker(colour, 0.15), 2, [x - 4, -46], [x + 5, -40]), 0.6);
    shape('M-46-32Q0-22 46-32Q44 2 0 2T-46-32Z', STRAW, () =>
      line('M-38-22q20 10 40 4M-6-9q22 2 38-12M-30-10l14 4', WOOD),
    );
  },
};

const quillPot: Prop = {
  height: 186,
  paint(pen) {
    for (const [angle, colour] of [
      [-34, '#8fd8fb'],
      [30, '#b89cf5'],
      [-4, GOLD],
    ] as const)
      pen.at(0, -48, () => paintFeather(pen, colour), angle, 2);
    pen.shape(
      'M-18 0C-48-30-16-44-16-52L-22-62H22L16-52C16-44 48-30 18 0Z',
      '#3cc4bd',
      () => pen.star(0, -24, 10, WHITE),
      1.2,
    );
  },
};

const falling = (name: string, colour: string) =>
  hovering(`${name}-feather`, 38, (pen) => pen.at(-24, 16, () => paintFeather(pen, colour), 56, 0.85));
const [white, golden] = [falling('white', WHITE), falling('golden', GOLD)];

export default {
  name: 'feather-loft',
  lights: roomLights('#8484d0'),
  drifters: CLOUDS,
  layers: [
    VIEW,
    { distance: 0.2, wall: loft },
    {
      distance: 0.08,
      left: [
        [dovecote, 96, -2],
        [nest, 214, -2],
        [golden(0), 226, 150],
        [white(2), 440, 70],
      ],
      right: [
        [quillPot, 92, -2],
        [nest, 216, -2, 0.9],
        [white(4), 196, 116],
        [golden(6), 420, 60],
      ],
    },
  ],
  table: velvet('#962c5e', '#ffe4dc', 'M-.9 1Q-.7-.8.9-1Q.8.5-.6.6Z'),
} satisfies Backdrop;
