import { wave } from '../../../../art/maths.ts';
import { PINK, PUPIL } from '../../../../art/scenery/colours.ts';
import type { Sprite } from '../../../../art/scenery/prop.ts';

const [FUR, WING] = ['#9a82d6', '#7a62c0'];

/** It hangs by its feet from (x, y). */
export const roostingBatAt = (x: number, y: number): Sprite => ({
  name: 'roosting-bat',
  reach: 52,
  paint({ line, flat, oval, mirrored }) {
    line('M-3 0V8M3 0V8');
    mirrored(() => flat('M2 42L11 49L9 35Z', PINK, 2.4));
    flat(oval(0, 36, 9, 8), FUR, 2.6);
    flat('M0 5Q15 12 13 32Q0 27-13 32Q-15 12 0 5Z', WING, 2.6);
    line('M-10 14L9 29M10 14L0 22M-6 37q2-3 4 0M2 37q2-3 4 0', PUPIL, 1.2);
  },
  pose: (clock) => ({ x, y, angle: 5 * wave(clock + x, 4.2) }),
});
