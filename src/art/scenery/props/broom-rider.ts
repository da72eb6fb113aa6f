import { wave } from '../../maths.ts';
import { GOLD, RED, WOOD } from '../colours.ts';
import type { Sprite } from '../prop.ts';

/** A black cat in an apprentice's hat, flying to the right. */
export const broomRider: Sprite = {
  name: 'broom-rider',
  reach: 42,
  paint({ tube, flat, oval, dots }) {
    const fur = '#6a5896';
    tube('M-18 16L34 11', WOOD, 2.5);
    flat('M-16 15Q-26 6-39 11L-34 17L-38 24Q-25 26-16 18Z', GOLD);
    tube('M-4 10Q-20 6-15-7', fur, 3);
    flat('M-7 14Q-6-4 8-2Q16 4 15 12Z', fur);
    flat('M0-8L-1-21L7-16H13L22-20L21-7Q20 3 10 3T0-8Z', fur);
    dots(GOLD, 2.2, [7, -6], [16, -6]);
    flat('M4-17Q5-26-2-33Q13-32 16-18Z', RED);
    flat(oval(10, -17, 10, 2.5), RED);
  },
  pose: (clock) => ({ x: 0, y: 12 * wave(clock, 7), angle: 7 * wave(clock + 1.75, 7) }),
};
