import { BLUE, RED } from '../../../../art/scenery/colours.ts';
import { arch } from '../../../../art/scenery/outlines.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

export const sandcastle: Prop = {
  height: 76,
  paint({ shape, flat, line }) {
    const sand = '#ffdf94';
    line('M0-52V-74');
    flat('M0-75L15-70L0-64Z', RED, 2.2);
    shape('M-36 0L-33-36h7v5h6v-5h6L-13-56h7v5h4v-5h5v5h4v-5h6L14-36h6v5h6v-5h7L36 0Z', sand);
    flat(arch(0, 0, 14, 20), '#c98d5a', 2.4);
    line('M44-20C44-36 64-36 64-20');
    shape('M42-22H66L62 0H46Z', BLUE, null, 0.59);
  },
};
