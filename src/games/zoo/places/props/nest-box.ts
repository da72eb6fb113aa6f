import { WHITE } from '../../../../art/scenery/colours.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

export const nestBox = (colour: string): Prop => ({
  height: 134,
  paint({ tube, shape, flat, oval }) {
    tube('M0 0V-84', WHITE, 4);
    shape('M-17-82L-20-110L0-128L20-110L17-82Z', colour);
    tube('M-26-106L0-130L26-106M-21-82H21', WHITE, 4);
    flat(oval(0, -103, 7), '#4a2c52');
  },
});
