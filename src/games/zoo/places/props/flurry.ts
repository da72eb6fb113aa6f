import { wave } from '../../../../art/maths.ts';
import type { Sprite } from '../../../../art/scenery/prop.ts';

export const flurry: Sprite = {
  name: 'flurry',
  reach: 70,
  paint({ at, line, dots }) {
    const flake = () => line('M0-6V6M-5-3L5 3M-5 3L5-3', '#ffffff', 1.8);
    at(-40, -20, flake);
    at(34, 26, flake, 20, 0.8);
    dots('#ffffff', 2.4, [0, -44], [-8, 10], [48, -22], [-46, 34], [6, 54]);
  },
  pose: (clock) => ({ x: 0, y: 10 * wave(clock, 11), angle: 14 * wave(clock, 17) }),
};
