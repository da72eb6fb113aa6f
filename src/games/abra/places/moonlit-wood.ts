import { darker, lighter } from '../../../art/brush.ts';
import { scatter } from '../../../art/maths.ts';
import { spanning } from '../../../art/places/wall.ts';
import { GOLD, LEAF, RED, WHITE } from '../../../art/scenery/colours.ts';
import type { Backdrop } from '../../../art/scenery/description.ts';
import { arch, scalloped } from '../../../art/scenery/outlines.ts';
import type { Prop } from '../../../art/scenery/prop.ts';
import { toadstool } from '../../../art/scenery/props/toadstool.ts';
import { lightsOf } from './parts/lights.ts';
import { velvet } from './parts/velvet.ts';
import { paintShining } from './props/flames.ts';
import { hovering } from './props/hovering.ts';

const BARK = '#96684e';

/** Trees that rise out of the picture, clear of the sun and the moon. */
const trunks = (every: number, width: number, colour: string) =>
  spanning(({ flat, tube, line }, { across, top, bottom, sun }) => {
    const paintTrunk = (spot: number, step: number) => {
      const x = spot + (scatter(step, every) - 0.5) * every * 0.3;
      const [lean, side] = [(scatter(step, 4) - 0.5) * 30, step % 2 ? 1 : -1];
      tube(`M${x} ${top * 0.5}q${side * 34} -20 ${side * 44} ${top * 0.5}`, colour, width * 0.6);
      flat(
        `M${x - width * 2.2} ${bottom}Q${x - width * 0.6} -30 ${x + lean - width} ${top - 9}h${2 * width}Q${x + width * 0.6} -30 ${x + width * 2.2} ${bottom}Z`,
        colour,
      );
      line(`M${x - 4} -40q4-20 0-40M${x + 5} -104q3-14 0-30`, darker(colour, 0.2));
    };
    across(every, paintTrunk, sun.x + every / 2);
  });

const canopy = spanning(({ flat }, { across, top, sun }) => {
  for (const [drop, colour, through] of [
    [14, '#2c8f60', 0],
    [-6, '#4fb860', 55],
  ] as const) {
    const crown = (x: number, step: number) =>
      Math.abs(x - sun.x) < 100 ? '' : scalloped(x, top + drop, 66, 26 + 16 * scatter(step, drop), 13);
    for (const path of across(110, crown, through)) flat(path, colour);
  }
});

const glowcap = (colour: string): Prop => ({
  height: 100,
  paint(pen) {
    pen.glow(pen.oval(0, -68, 62, 50), 0.13, colour);
    pen.shape('M-13 0Q-4-30-8-62H8Q6-30 15 0Q0 5-13 0Z', WHITE, null, 0.9);
    paintShining(pen, 'M-44-60C-42-112 42-112 44-60Q0-46-44-60Z', colour);
    const spots = pen.oval(-24, -70, 7, 5) + pen.oval(0, -86, 9, 6) + pen.oval(24, -70, 7, 5) + pen.oval(1, -64, 4, 3);
    pen.patch(spots, WHITE);
    pen.glow(spots, 0.9, WHITE);
  },
});

const stumpHouse: Prop = {
  height: 150,
  paint({ shape, line, lamp, flat, dots, oval }) {
    const grain = () => line('M-30-100q4 30-4 62M32-60q-2 24 8 48M-4-112v14', darker(BARK, 0.22));
    shape('M-68 2Q-42-20-42-112H42Q42-20 68 2Z', lighter(BARK, 0.14), grain, 1.8);
    shape(scalloped(0, -122, 54, 20, 11), LEAF, () => dots(WHITE, 3, [-30, -124], [0, -132], [26, -120]), 1.2);
    flat(arch(-4, 2, 36, 54), RED);
    dots(GOLD, 2.6, [7, -22]);
    lamp(oval(12, -78, 12));
    line('M0-78h24M12-90v24');
  },
};

const fern: Prop = {
  height: 46,
  paint: ({ flat }) =>
    flat('M-4 2Q-30-2-36-28Q-16-28-6-10Q-14-32 0-46Q14-32 6-10Q16-28 36-28Q30-2 4 2Z', '#6cd070', 2.8),
};

const fireflies = hovering('fireflies', 44, ({ glow, oval }) => {
  for (const [x, y] of [
    [-30, 8],
    [4, -24],
    [28, 18],
  ] as const) {
    glow(oval(x, y, 9), 0.22, '#e4ff7a');
    glow(oval(x, y, 3), 1, '#f4ffb8');
  }
});

const [BLUE_CAP, PINK_CAP] = [glowcap('#5fd8f5'), glowcap('#ff8fc8')];

export default {
  name: 'moonlit-wood',
  lights: lightsOf(['#7fd4e0', '#c8f2c0', '#fbfcb8'], ['#0c1440', '#1a3478', '#3a72b0'], '#7c94d8'),
  drifters: [],
  layers: [
    { distance: 0.68, wall: trunks(150, 9, '#4f9c84'), ground: { colour: '#4fb880', rise: 62, length: 380 } },
    { distance: 0.24, wall: trunks(290, 19, BARK), ground: { colour: '#4fb060', rise: 20, length: 300 } },
    { distance: 0.16, wall: canopy, rows: [{ prop: fern, every: 120, variety: 0.8 }] },
    {
      distance: 0.08,
      left: [
        [BLUE_CAP, 62, -4, 1.6],
        [PINK_CAP, 160, -3],
        [toadstool, 222, -2],
        [BLUE_CAP, 420, -3, 0.7],
        [fireflies(0), 210, 150],
        [fireflies(2), 500, 120],
      ],
      right: [
        [stumpHouse, 120, -2],
        [PINK_CAP, 24, -3, 0.8],
        [BLUE_CAP, 232, -3, 0.9],
        [PINK_CAP, 440, -3, 0.7],
        [fireflies(5), 60, 180],
        [fireflies(7), 360, 100],
      ],
    },
  ],
  table: velvet('#3f5e24', '#a87a58', 'M-1 .1C-1-1.2 1-1.2 1 .1H.3L.4 1H-.4L-.3.1Z'),
} satisfies Backdrop;
