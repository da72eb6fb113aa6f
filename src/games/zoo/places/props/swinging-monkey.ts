import { wave } from '../../../../art/maths.ts';
import { GOLD, PUPIL } from '../../../../art/scenery/colours.ts';
import type { Sprite } from '../../../../art/scenery/prop.ts';

const [FUR, SKIN] = ['#a8643c', '#ffd9a8'];

/** It hangs by one arm from (x, y). It is small and bare, so that it is not taken for the monkey who plays. */
export const swingingMonkeyAt = (x: number, y: number): Sprite => ({
  name: 'swinging-monkey',
  reach: 70,
  paint({ tube, flat, patch, line, oval, dots }) {
    tube('M6 46C26 54 32 32 22 31Q16 32 19 38', FUR, 2);
    tube('M0 0Q7 14 4 32M-4 36Q-14 42-20 36M-3 48l-5 10M5 48l2 12', FUR, 3);
    flat(oval(0, 41, 8, 11), FUR, 2.6);
    flat(oval(-18, 22, 3.5) + oval(2, 22, 3.5), SKIN, 2.2);
    flat(oval(-8, 23, 9.5), FUR, 2.6);
    patch(oval(-11, 22, 4) + oval(-5, 22, 4) + oval(-8, 27, 6, 4), SKIN);
    dots(PUPIL, 1.2, [-11, 22], [-5, 22]);
    line('M-11 27q3 3 6 0', PUPIL, 1);
    flat('M-22 40Q-32 32-24 22Q-25 31-18 36Z', GOLD, 2.2);
  },
  pose: (clock) => ({ x, y, angle: 11 * wave(clock + x, 3.6) }),
});
