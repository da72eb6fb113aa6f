import { RED } from '../../../../art/scenery/colours.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

export const pricklyPear: Prop = {
  height: 70,
  paint({ at, flat, line, oval }) {
    const pad = () => {
      flat('M0 0C-22-12-18-38 0-38S22-12 0 0Z', '#7fcf7a', 2.8);
      line('M-6-26l-1-3M5-28l1-3M0-17v-3M7-17l2-2M-7-15l-2-2', '#3a9a66');
    };
    flat(oval(-27, -55, 4, 5) + oval(20, -62, 4, 5) + oval(29, -55, 4, 5), RED, 2.2);
    at(-7, -28, pad, -36, 0.8);
    at(7, -30, pad, 30, 0.8);
    at(0, 3, pad);
  },
};
