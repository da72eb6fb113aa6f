import { LEAF } from '../../../../art/scenery/colours.ts';
import { scalloped } from '../../../../art/scenery/outlines.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

export const lettuce: Prop = {
  height: 28,
  paint({ flat }) {
    flat(scalloped(0, -11, 17, 10, 8), LEAF, 2.4);
    flat('M0-3C-15-6-11-26 0-26S15-6 0-3Q-2-16 7-23', '#c4f08a', 2.2);
  },
};
