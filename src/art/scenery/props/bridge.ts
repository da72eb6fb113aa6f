import { MORTAR, STONE } from '../colours.ts';
import { slab } from '../outlines.ts';
import type { Prop } from '../prop.ts';

export const bridge: Prop = {
  height: 60,
  paint({ shape }) {
    shape(`M-66-52H66V0${'h-8v-24a1 1 0 0 0-28 0v24h-8'.repeat(3)}Z`, STONE);
    shape(slab(-68, -60, 136, 10), MORTAR, null, 0.6);
  },
};
