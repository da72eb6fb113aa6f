import { wave } from '../../maths.ts';
import { RED, WHITE, WOOD } from '../colours.ts';
import { slab } from '../outlines.ts';
import type { Sprite } from '../prop.ts';

export const hotAirBalloon: Sprite = {
  name: 'hot-air-balloon',
  reach: 38,
  paint({ line, flat, shape, patch, oval }) {
    line('M-6 16L-4 26M6 16L4 26');
    flat(slab(-6, 25, 12, 9), WOOD);
    shape('M-7 17C-12 8-23 2-23-11A23 23 0 0 1 23-11C23 2 12 8 7 17Z', RED, () => {
      patch(oval(0, -8, 14, 27), WHITE);
      patch(oval(0, -8, 5, 27), RED);
    });
  },
  pose: (clock) => ({ x: 0, y: 7 * wave(clock, 9) }),
};
