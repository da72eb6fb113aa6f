import { DARK_LEAF, PINK, WHITE } from '../colours.ts';
import type { Prop } from '../prop.ts';

export const bush: Prop = {
  height: 36,
  paint({ shape, dots }) {
    const flowers = [
      [-17, -12],
      [-3, -24],
      [12, -14],
    ] as const;
    shape('M-28 0a11 11 0 0 1 2-21a15 15 0 0 1 22-9a14 14 0 0 1 23 7a12 12 0 0 1 8 23Z', DARK_LEAF, null, 1.2);
    dots(PINK, 3.6, ...flowers);
    dots(WHITE, 1.4, ...flowers);
  },
};
