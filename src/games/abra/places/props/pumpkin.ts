import { DARK_LEAF } from '../../../../art/scenery/colours.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

export const pumpkin: Prop = {
  height: 36,
  paint({ tube, shape, line }) {
    tube('M0-26Q0-33 5-34', DARK_LEAF, 3);
    shape('M0-26C28-36 30 6 0 0C-30 6-28-36 0-26Z', '#ff9a3d', () =>
      line('M-4-26Q-15-12-5 0M4-26Q15-12 5 0', '#d9692a'),
    );
  },
};
