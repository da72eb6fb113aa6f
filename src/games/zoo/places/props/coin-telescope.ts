import { GOLD, RED } from '../../../../art/scenery/colours.ts';
import { slab } from '../../../../art/scenery/outlines.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

export const coinTelescope: Prop = {
  height: 122,
  paint({ tube, shape, flat, at, oval }) {
    const barrel = () => {
      flat(slab(28, -5, 16, 10), '#5a4a86');
      shape('M-36-14L30-9V9L-36 14Z', RED);
      shape(slab(-46, -17, 14, 34), GOLD, null, 0.59);
      flat(oval(-46, 0, 4, 14), '#bfe4fb');
    };
    tube('M0-6V-84', '#6a7fb8', 7);
    flat('M-18 0Q-16-12 0-12T18 0Z', '#6a7fb8');
    at(0, -92, barrel, 16);
    flat(oval(0, -88, 6), GOLD);
  },
};
