import { darker } from '../../../../art/brush.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

export const maple = (colour: string): Prop => ({
  height: 110,
  paint({ flat, patch, line }) {
    const crown = 'M0-108C20-106 22-88 28-78C44-62 38-28 0-28S-44-62-28-78C-22-88-20-106 0-108Z';
    patch(crown, colour);
    patch('M28-78C44-62 38-28 0-28Q30-44 22-88Z', darker(colour, 0.16));
    line(crown);
    flat('M-5 0L-3-44L-14-58L-2-50L0-76L3-54L14-64L3-44L5 0Z', '#8a4a2e', 2);
  },
});
