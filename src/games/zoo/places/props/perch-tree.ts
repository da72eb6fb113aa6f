import { BLUE, DARK_LEAF, LEAF, RED } from '../../../../art/scenery/colours.ts';
import { scalloped } from '../../../../art/scenery/outlines.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';
import { macaw } from './macaw.ts';
import { toucan } from './toucan.ts';

export const perchTree: Prop = {
  height: 204,
  paint(pen) {
    const { tube, flat, at, flipped } = pen;
    flat(scalloped(-4, -178, 34, 18, 9), DARK_LEAF);
    tube('M0 0Q-8-80 0-168M-3-70Q-30-84-70-80M-2-122Q30-136 76-130M-3-44Q24-56 56-52', '#c98d5a', 8);
    flat(scalloped(14, -170, 24, 13, 7) + scalloped(-76, -82, 11, 8, 5) + scalloped(82, -132, 12, 8, 5), LEAF);
    at(48, -136, () => macaw(RED, BLUE).paint(pen), 0, 1.1);
    at(-42, -85, () => flipped(() => macaw(BLUE, LEAF).paint(pen)), 0, 1.1);
    at(44, -57, () => toucan.paint(pen));
  },
};
