import { RED } from '../../../../art/scenery/colours.ts';
import { slab } from '../../../../art/scenery/outlines.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

const [BURLAP, GRAIN] = ['#f0d9a8', '#ffc94d'];

export const grainSacks: Prop = {
  height: 112,
  paint({ at, shape, flat, line }) {
    const ear = () => line('M0-14V-42M0-20l-7-6M0-20l7-6M0-28l-7-6M0-28l7-6M0-36l-5-5M0-36l5-5', '#c4703a', 2.4);
    const tied = () => {
      flat('M-7-52L-14-66Q0-61 14-66L7-52Z', BURLAP);
      shape('M-7-54C-34-44-32-10-28 0H28C32-10 34-44 7-54Z', BURLAP, ear, 1.2);
      line('M-8-54H8', RED, 3.4);
    };
    at(0, -44, tied, 4);
    at(-28, 0, tied, -3);
    flat('M6-46Q30-76 54-46Z', GRAIN);
    at(30, 0, () => shape('M-24-44Q-32-16-27 0H27Q32-16 24-44Z', BURLAP, () => at(0, 6, ear), 1.2));
    flat(slab(2, -50, 56, 10), '#fff0cf');
  },
};
