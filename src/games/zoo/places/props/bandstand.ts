import { times } from '../../../../art/maths.ts';
import { GOLD, STONE, WHITE } from '../../../../art/scenery/colours.ts';
import { slab } from '../../../../art/scenery/outlines.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

const ROOF = '#3cc4bd';

export const bandstand: Prop = {
  height: 170,
  paint({ shape, flat, tube, line, lamp, oval }) {
    line(`M-56-38H56${times(11, (index) => `M${index * 10 - 50}-38v22`).join('')}`, WHITE, 3);
    tube('M-54-16V-98M-20-16V-98M20-16V-98M54-16V-98', WHITE, 4.5);
    shape(slab(-64, -18, 128, 18), STONE);
    lamp(oval(-37, -82, 4) + oval(0, -82, 4) + oval(37, -82, 4), GOLD);
    flat(`M-66-102H66v6${'q-11 12-22 0'.repeat(6)}Z`, WHITE);
    const ribs = () => line('M0-156Q-10-118-26-100M0-156Q10-118 26-100', '#24969e');
    shape('M-74-102Q-20-116 0-156Q20-116 74-102Q0-96-74-102Z', ROOF, ribs, 1.3);
    flat(oval(0, -160, 6), GOLD);
  },
};
