import { DARK_LEAF, GOLD, LEAF, RED, WHITE } from '../../../../art/scenery/colours.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

export const tulips: Prop = {
  height: 38,
  paint({ line, flat }) {
    line('M-14 0V-20M0 0V-26M14 0V-18', DARK_LEAF, 2.6);
    flat('M0 0Q-20-2-24-16Q-8-14 0 0Q8-14 24-16Q20-2 0 0Z', LEAF, 2.2);
    for (const [x, y, colour] of [
      [-14, -18, GOLD],
      [0, -24, RED],
      [14, -16, WHITE],
    ] as const)
      flat(`M${x} ${y}q-8 0-6-13l3 4l3-5l3 5l3-4q2 13-6 13Z`, colour, 2.2);
  },
};
