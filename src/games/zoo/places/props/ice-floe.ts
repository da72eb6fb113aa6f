import { WHITE } from '../../../../art/scenery/colours.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

export const iceFloe: Prop = {
  height: 14,
  paint({ flat, line }) {
    line('M-52 3h16M30 4h24', WHITE);
    flat('M-42-8V-1L-22 4H24L42-2V-9Z', '#a8dcf5', 2.6);
    flat('M-42-8L-24-14H22L42-9L24-3H-22Z', WHITE, 2.6);
  },
};
