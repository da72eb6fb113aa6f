import { GOLD, STONE } from '../../../../art/scenery/colours.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

export const sundial: Prop = {
  height: 76,
  paint({ shape, flat, line, oval }) {
    shape('M-18 0V-7H-9Q-15-22-7-44H7Q15-22 9-7H18V0Z', STONE);
    flat(oval(0, -48, 27, 8), STONE);
    line('M-22-48h4M18-48h4M0-43v1M-13-44l2-1M13-44l-2-1');
    flat('M-9-48L11-74V-48Z', GOLD);
  },
};
