import { wave } from '../../../../art/maths.ts';
import { WHITE } from '../../../../art/scenery/colours.ts';
import type { Sprite } from '../../../../art/scenery/prop.ts';

export const jellyfish: Sprite = {
  name: 'jellyfish',
  reach: 44,
  paint({ line, shape, dots }) {
    line('M-12 0q-5 9 0 17t-1 16M-4 0q-5 10 0 20t0 20M4 0q5 10 0 19t1 17M12 0q5 8 0 15t2 14', '#ffd6f0', 2.4);
    shape(
      `M-20 0C-22-34 22-34 20 0${'q-5 6-10 0'.repeat(4)}Z`,
      '#ffb0e0',
      () => dots(WHITE, 2.4, [-9, -12], [1, -18]),
      0.59,
    );
  },
  pose: (clock) => ({ x: 0, y: 14 * wave(clock, 8), scaleY: 1 + 0.06 * wave(clock, 2.6), angle: 8 }),
};
