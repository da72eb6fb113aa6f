import { RED, WHITE } from '../colours.ts';
import type { Prop } from '../prop.ts';

export const toadstool: Prop = {
  height: 36,
  paint({ shape, dots }) {
    shape('M-8 0Q-4-10-5-18H5Q4-10 8 0Q0 3-8 0Z', WHITE, null, 0.6);
    shape('M-20-16C-20-42 20-42 20-16Q0-9-20-16Z', RED, () => dots(WHITE, 4, [-11, -22], [2, -31], [11, -20]), 0.8);
  },
};
