import { BLUE, GOLD, RED, VIOLET, WHITE, WOOD } from '../../../../art/scenery/colours.ts';
import { arch, slab } from '../../../../art/scenery/outlines.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

/** A painted astronaut, with a hole for a visitor's face. */
export const peepBoard: Prop = {
  height: 176,
  paint({ tube, shape, flat, star, oval, dots }) {
    tube('M-34 0V-20M34 0V-20', WOOD, 5);
    shape(arch(0, -14, 104, 160), VIOLET, null, 1.2);
    star(-34, -128, 7, GOLD);
    star(36, -60, 6, GOLD);
    star(-36, -40, 5, GOLD);
    tube('M-14-88L-32-70M14-88L34-108M-9-56L-12-28M9-56L14-28', WHITE, 11);
    shape(slab(-19, -98, 38, 48), WHITE);
    dots(RED, 3.4, [-7, -76]);
    dots(BLUE, 3.4, [5, -76]);
    shape(oval(0, -120, 26), WHITE);
    flat(oval(0, -120, 17), '#ffd6e4');
  },
};
