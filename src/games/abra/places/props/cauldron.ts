import { scalloped, slab } from '../../../../art/scenery/outlines.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

export const cauldron: Prop = {
  height: 62,
  paint({ shape, tube, lamp, flat, oval }) {
    tube('M-15-10L-19-2M15-10L19-2', '#5a4a86', 4);
    shape('M-21-38C-40-14-20-4 0-4S40-14 21-38Z', '#6a5a9c', null, 1.3);
    lamp(scalloped(0, -41, 17, 5, 7) + oval(-6, -57, 3.5) + oval(8, -60, 2.5), '#9af06b');
    flat(slab(-26, -42, 52, 9), '#8a7ac0');
  },
};
