import { wave } from '../../../../art/maths.ts';
import { PUPIL } from '../../../../art/scenery/colours.ts';
import type { Sprite } from '../../../../art/scenery/prop.ts';

export const flyingBat: Sprite = {
  name: 'flying-bat',
  reach: 34,
  paint({ flat, dots }) {
    flat(
      'M0-4H3L6-10L7-2Q18-16 31-4Q23-4 22 4Q14 0 11 7Q5 4 0 11Q-5 4-11 7Q-14 0-22 4Q-23-4-31-4Q-18-16-7-2L-6-10L-3-4Z',
      '#a892e8',
      2.6,
    );
    dots(PUPIL, 1.2, [-2.5, 0], [2.5, 0]);
  },
  pose: (clock) => ({ x: 0, y: 10 * wave(clock, 5), scaleY: 0.85 + 0.2 * wave(clock, 0.9) }),
};
