import { DARK_LEAF, GOLD, LEAF, WOOD } from '../../../../art/scenery/colours.ts';
import { scalloped } from '../../../../art/scenery/outlines.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

export const tallSunflower: Prop = {
  height: 102,
  paint({ tube, flat, oval, dots }) {
    tube('M0 0Q5-40 0-78', DARK_LEAF, 2.5);
    flat('M2-30Q8-52 25-45Q20-27 2-30ZM1-42Q-6-60-21-54Q-16-38 1-42Z', LEAF, 2.6);
    flat(scalloped(0, -80, 16, 16, 11), GOLD, 2.6);
    flat(oval(0, -80, 9.5), '#8a4a2e', 2.6);
    dots(WOOD, 1.6, [-3, -83], [3, -81], [-1, -76]);
  },
};
