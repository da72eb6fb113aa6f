import { GOLD, RED } from '../../../../art/scenery/colours.ts';
import { slab } from '../../../../art/scenery/outlines.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

export const wheatSheaf: Prop = {
  height: 106,
  paint({ at, flat, line }) {
    const ear = () => {
      flat('M0-26Q-10-44 0-64Q10-44 0-26Z', GOLD, 2.4);
      line('M-3-40l3 3l3-3M-3-49l3 3l3-3', '#c4803a', 1.4);
    };
    flat('M-20 0L-8-40L-22-68H22L8-40L20 0Z', '#f2c25c');
    line('M-9 0L-3-40L-9-66M9 0L3-40L9-66', '#c4803a');
    for (const angle of [-38, 38, -20, 20, 0]) at(0, -40, ear, angle);
    flat(slab(-11, -44, 22, 8), RED, 2.4);
  },
};
