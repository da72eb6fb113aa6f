import { PUPIL, RED } from '../../../../art/scenery/colours.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

export const toucan: Prop = {
  height: 48,
  paint({ flat, patch, dots }) {
    flat('M-10-32C-12-52 12-52 12-32Q18-14 18 16L9 18L6 0Q-14-4-10-32Z', '#44407a', 2.8);
    patch('M-9-32Q-9-44-1-43Q4-30-1-20Q-5-17-9-20Z', '#fff0a8');
    flat('M-8-44Q-34-48-40-28Q-24-34-9-32Z', '#ff9a3d', 2.4);
    patch('M-32-39Q-38-35-39-29L-31-32Z', RED);
    dots(PUPIL, 1.6, [-3, -38]);
  },
};
