import { wave } from '../../maths.ts';
import type { Sprite } from '../prop.ts';

export const birds: Sprite = {
  name: 'birds',
  reach: 28,
  paint: ({ line }) => line('M6-4q6-4 9 3q3-7 9-3M-24 4q5-3 7 3q2-6 7-3'),
  pose: (clock) => ({ x: 0, y: 5 * wave(clock, 4), scaleY: 0.85 + 0.3 * wave(clock, 0.7) }),
};
