import { BLUE, GOLD, RED, VIOLET, WHITE, WOOD } from '../../../../art/scenery/colours.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

export const costumeStand: Prop = {
  height: 150,
  paint({ tube, flat, line, oval, at, patch }) {
    tube('M0-118V-12L-18 0M0-12L18 0M-28-104Q0-84 28-104', WOOD, 4);
    flat('M-16-118L-19-146L-8-134L0-149L8-134L19-146L16-118Z', GOLD);
    line('M-24-100C-42-80-20-60-32-30', VIOLET, 11);
    line('M-24-100C-42-80-20-60-32-30', '#b08cf5', 4);
    const partyHat = () => {
      flat('M-13 0L0-34L13 0Q0 5-13 0Z', BLUE);
      patch(oval(-3, -8, 2.6) + oval(3, -17, 2.4), WHITE);
      flat(oval(0, -35, 4), RED, 2.4);
    };
    at(28, -100, partyHat, 28);
  },
};
