import { WOOD } from '../colours.ts';
import { scalloped } from '../outlines.ts';
import type { Prop } from '../prop.ts';

export const acacia: Prop = {
  height: 172,
  paint({ shape }) {
    shape('M-11 0Q0-56-9-88L-44-124H-32L-5-102L-3-146H7L7-100L34-124H45L8-82Q4-40 13 0Q0 4-11 0Z', WOOD, null, 0.8);
    for (const [x, y, across] of [
      [0, -152, 42],
      [-40, -130, 32],
      [40, -128, 30],
    ] as const)
      shape(scalloped(x, y, across, 12, 10), '#86cc48', null, 1.3);
  },
};
