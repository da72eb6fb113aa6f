import { wave } from '../../maths.ts';
import type { Sprite } from '../prop.ts';

export const moon: Sprite = {
  name: 'moon',
  reach: 36,
  paint({ shape, dots }) {
    shape('M4-31A31 31 0 1 0 29 12A25 25 0 0 1 4-31Z', '#fff0b0', () => {
      dots('#f0d488', 4.5, [-19, 2]);
      dots('#f0d488', 3, [-5, 19], [-16, -13]);
    });
  },
  pose: (clock) => ({ x: 0, y: 0, angle: 4 * wave(clock, 9) }),
};
