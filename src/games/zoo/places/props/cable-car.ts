import { wave } from '../../../../art/maths.ts';
import { GOLD, RED } from '../../../../art/scenery/colours.ts';
import { slab } from '../../../../art/scenery/outlines.ts';
import type { Sprite } from '../../../../art/scenery/prop.ts';

export const cableCar: Sprite = {
  name: 'cable-car',
  reach: 62,
  paint({ tube, shape, lamp, flat, oval, line }) {
    tube('M0 0V20', '#6a7fb8', 2);
    flat(oval(-5, -1, 4) + oval(5, -1, 4), '#6a7fb8', 2.4);
    shape('M-16 18H16Q24 20 23 40T14 56H-14Q-22 56-23 40T-16 18Z', GOLD, () => line('M-24 47H24', RED, 4), 0.8);
    lamp(slab(-17, 25, 15, 14) + slab(2, 25, 15, 14), '#e4f8ff');
  },
  pose: (clock) => ({ x: 0, y: 0, angle: 2.5 * wave(clock, 4) }),
};
