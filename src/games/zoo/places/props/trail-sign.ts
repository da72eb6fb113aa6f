import { WOOD } from '../../../../art/scenery/colours.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

export const trailSign: Prop = {
  height: 96,
  paint({ tube, shape, patch, dots }) {
    tube('M0 0V-90', WOOD, 5);
    shape('M-26-86H20L36-69L20-52H-26Z', '#ffe0a0');
    patch('M0-70Q6-70 8-62Q6-57 0-59Q-6-57-8-62Q-6-70 0-70Z', '#8a4a2e');
    dots('#8a4a2e', 3, [-11, -71], [-4, -77], [4, -77], [11, -71]);
  },
};
