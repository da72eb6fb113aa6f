import { wall } from '../../../art/places/wall.ts';
import { BLUE, GOLD, PINK, RED, WHITE, WOOD } from '../../../art/scenery/colours.ts';
import type { Backdrop } from '../../../art/scenery/description.ts';
import { arch, slab } from '../../../art/scenery/outlines.ts';
import type { SceneryPen } from '../../../art/scenery/pen.ts';
import type { Prop } from '../../../art/scenery/prop.ts';
import { roomLights } from './parts/lights.ts';
import { bricks, paintPanels } from './parts/patterns.ts';
import { velvet } from './parts/velvet.ts';
import { VIEW, windows } from './parts/windows.ts';
import { CLOUDS } from './props/clouds.ts';
import { paintCandle, paintChandelier, paintFire } from './props/flames.ts';

const PLASTER = '#ffe0a8';

function paintBanner({ flat, line, star, tube }: SceneryPen, top: number, colour: string): void {
  flat(`M-30 ${top}V-124L0-102L30-124V${top}Z`, colour);
  line(`M-22 ${top}V-128L0-112L22-128V${top}`, GOLD, 2.4);
  star(0, -160, 15, GOLD);
  tube(`M-38 ${top + 12}H38`, GOLD, 4);
}

const hall = wall({
  colour: PLASTER,
  pattern(pen, expanse) {
    pen.patch(bricks(expanse, expanse.top, 38, 16), '#f5c888');
    paintPanels(pen, expanse, 58, '#c47f45');
  },
  ...windows({
    every: 250,
    width: 112,
    sill: 76,
    frame: WHITE,
    between: (pen, top, step) => (step % 2 ? paintBanner(pen, top, RED) : paintChandelier(pen, top, -178, GOLD)),
  }),
});

const fireplace: Prop = {
  height: 182,
  paint(pen) {
    const { shape, flat, tube, at, oval } = pen;
    for (const x of [-34, 34]) {
      flat(oval(x, -146, 19), WHITE);
      flat(oval(x, -146, 11), BLUE, 2.4);
    }
    for (const x of [-72, 0, 72]) paintCandle(pen, x, -127);
    const stones = slab(-70, -104, 22, 11) + slab(46, -96, 22, 11) + slab(-72, -44, 18, 11) + slab(54, -34, 18, 11);
    shape(slab(-78, -120, 156, 124), '#cfc4dc', () => pen.patch(stones, '#b0a4c6'), 1.8);
    flat(arch(0, 4, 96, 96), '#5a3448');
    at(0, -8, () => paintFire(pen), 0, 1.25);
    tube('M-28-4L26-12M28-4L-26-12', WOOD, 8);
    shape(slab(-88, -128, 176, 14), WOOD, null, 0.7);
  },
};

/** A table with a white cloth, and a dish on it. */
const served = (height: number, dish: (pen: SceneryPen) => void): Prop => ({
  height: height + 44,
  paint(pen) {
    pen.tube('M-38-2V-30M38-2V-30', WOOD, 6);
    pen.at(0, -44, () => dish(pen));
    pen.shape(`M-54-44H54v20${'a9 8 0 0 1-18 0'.repeat(6)}Z`, WHITE, () => pen.line('M-54-30H54', RED, 3), 0.7);
  },
});

const cake = served(118, (pen) => {
  paintCandle(pen, 0, -82);
  for (const [tier, half] of [42, 30, 18].entries()) {
    const y = -28 * (tier + 1);
    pen.shape(slab(-half, y, 2 * half, 28), PINK, null, 0.8);
    pen.flat(`M${-half} ${y}h${2 * half}v7${'a6 6 0 0 1-12 0'.repeat(half / 6)}Z`, WHITE, 2.6);
    pen.flat(pen.oval(6 - half, y - 3, 4) + pen.oval(half - 6, y - 3, 4), RED, 2.4);
  }
});

const jelly = served(56, ({ shape, flat, line, oval }) => {
  shape('M-32-4L-25-38q8-12 17-4q8-9 16 0q9-8 17 4L32-4Z', '#7fe07a', () => line('M-8-42L-11-4M8-42L11-4', '#45b85c'));
  flat(oval(0, -50, 6), RED);
  flat(slab(-42, -7, 84, 7), BLUE);
});

const teapot = served(56, ({ tube, shape, flat, dots, oval }) => {
  tube('M20-34C46-42 44-8 20-12M-20-14Q-36-16-39-38', BLUE, 5);
  flat(oval(0, -48, 5), GOLD);
  shape('M-16 0C-48-58 48-58 16 0Z', BLUE, () => dots(WHITE, 3.6, [-12, -24], [0, -14], [12, -24], [0, -34]));
});

export default {
  name: 'dining-hall',
  lights: roomLights('#a87ca8'),
  drifters: CLOUDS,
  layers: [
    VIEW,
    { distance: 0.2, wall: hall },
    {
      distance: 0.08,
      left: [
        [fireplace, 110, 0],
        [teapot, 272, -2],
        [jelly, 450, -2, 0.9],
      ],
      right: [
        [cake, 84, -2, 1.1],
        [jelly, 216, -2],
        [teapot, 440, -2, 0.9],
      ],
    },
  ],
  table: velvet('#a3223a', GOLD, 'M-.7-.9H.7Q.7.1.12.2V.7L.5 1H-.5L-.12.7V.2Q-.7.1-.7-.9Z'),
} satisfies Backdrop;
