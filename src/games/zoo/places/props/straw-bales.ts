import { WOOD } from '../../../../art/scenery/colours.ts';
import { slab } from '../../../../art/scenery/outlines.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

const [STRAW, STALK] = ['#ffd866', '#dda43c'];

export const strawBales: Prop = {
  height: 58,
  paint({ at, shape, line }) {
    const marks = () => {
      line('M-20-20h6M-5-9h9M-3-19h7M15-14h6M-21-8h5', STALK);
      line('M-10 0v-28M10 0v-28', WOOD, 2.2);
    };
    const bale = () => shape(slab(-25, -28, 50, 28), STRAW, marks);
    at(-25, 0, bale);
    at(26, 0, bale);
    at(2, -28, bale, -3);
  },
};
