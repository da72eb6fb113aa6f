import { wave } from '../../maths.ts';
import { GOLD } from '../colours.ts';
import type { Sprite } from '../prop.ts';

/** A pennant whose pole ends at (x, y). */
export const flagAt = (x: number, y: number): Sprite => ({
  name: 'flag',
  reach: 26,
  paint: ({ flat }) => flat('M0 0Q7-3 12 1T23 4Q17 11 11 9T0 11Z', GOLD),
  pose: (clock) => ({ x, y, scaleX: 0.9 + 0.1 * wave(clock + x, 1.3), angle: 4 * wave(clock + x, 1.9) }),
});
