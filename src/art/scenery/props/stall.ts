import { wave } from '../../maths.ts';
import { BLUE, GOLD, PINK, RED, WHITE } from '../colours.ts';
import { scalloped, slab } from '../outlines.ts';
import type { Prop, Sprite } from '../prop.ts';

const balloons: Sprite = {
  name: 'balloons',
  reach: 86,
  paint({ line, shape, oval }) {
    for (const [x, y, colour] of [
      [4, -70, GOLD],
      [-6, -54, BLUE],
      [15, -51, RED],
    ] as const) {
      line(`M0 0L${x} ${y}`);
      shape(oval(x, y, 10, 12), colour, null, 0.59);
    }
  },
  pose: (clock) => ({ x: 31, y: -32, angle: 16 + 6 * wave(clock, 4.2) }),
};

/** It sells ice cream. */
export const stall: Prop = {
  height: 106,
  paint({ shape, flat, tube, patch, oval }) {
    tube('M-23-30V-60M23-30V-60', WHITE, 2.5);
    shape(slab(-27, -32, 54, 32), BLUE, () => patch(oval(0, -14, 8), WHITE));
    flat(slab(-32, -36, 64, 7), WHITE);
    flat('M-7-94H7L0-76Z', '#f0b866');
    shape(scalloped(0, -98, 7, 6, 5), PINK, null, 0.5);
    const stripes = () => patch('M0-84L-21-58v12h14v-12ZM0-84L7-58v12h14v-12Z', WHITE);
    shape(`M-35-58Q-14-66 0-82Q14-66 35-58${'a7 7 0 0 1-14 0'.repeat(5)}Z`, RED, stripes, 0.8);
  },
  sprites: [balloons],
};
