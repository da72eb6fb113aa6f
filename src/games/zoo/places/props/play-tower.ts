import { times } from '../../../../art/maths.ts';
import { BLUE, GOLD, LEAF, RED, WHITE } from '../../../../art/scenery/colours.ts';
import { slab } from '../../../../art/scenery/outlines.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';
import { flagAt } from '../../../../art/scenery/props/flag.ts';

export const playTower: Prop = {
  height: 184,
  paint({ tube, shape, line, flat, oval }) {
    line(times(5, (rung) => `M-56 ${-14 - rung * 15}h48`).join(''), WHITE, 3.4);
    tube('M-56 0V-130M-8 0V-130', BLUE, 6);
    shape(slab(-60, -108, 56, 28), LEAF);
    flat(oval(-44, -94, 5.5) + oval(-20, -94, 5.5), WHITE, 2.4);
    shape('M-70-128L-32-166L6-128Z', RED, null, 1.1);
    line('M-32-166V-184');
    tube('M46-36V0', BLUE, 4);
    shape('M-6-96C40-96 36-20 92-18Q98-10 92-4C26-4 30-80-6-80Z', GOLD, null, 0.8);
  },
  sprites: [flagAt(-32, -183)],
};
