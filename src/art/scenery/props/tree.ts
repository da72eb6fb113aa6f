import { DARK_LEAF, LEAF, WOOD } from '../colours.ts';
import { scalloped } from '../outlines.ts';
import type { Prop } from '../prop.ts';

export const tree: Prop = {
  height: 104,
  paint({ shape, line }) {
    shape('M-10 0Q-4-14-6-44H6Q4-14 10 0Q0 3-10 0Z', WOOD, null, 0.7);
    shape(
      scalloped(0, -66, 34, 30, 9),
      LEAF,
      () => line('M-20-70q5 7 11 1M6-80q5 6 10 0M2-56q6 7 12 0', DARK_LEAF),
      1.7,
    );
  },
};
