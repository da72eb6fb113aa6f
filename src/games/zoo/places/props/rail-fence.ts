import { WOOD } from '../../../../art/scenery/colours.ts';
import { slab } from '../../../../art/scenery/outlines.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

/** Panels join when they are 70 apart. */
export const railFence: Prop = {
  height: 38,
  paint({ flat }) {
    flat('M-35-30H35v7H-35ZM-35-16H35v7H-35Z', '#d9a066', 2.4);
    flat(slab(-40, -38, 10, 38), WOOD, 2.4);
  },
};
