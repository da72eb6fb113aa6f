import { wave } from '../../../../art/maths.ts';
import { PUPIL, WHITE } from '../../../../art/scenery/colours.ts';
import type { Sprite } from '../../../../art/scenery/prop.ts';

/** Five fish, swimming to the right. */
export const shoal = (colour: string): Sprite => ({
  name: `shoal:${colour}`,
  reach: 62,
  paint({ at, flat, line, dots }) {
    const fish = () => {
      flat('M-9 0L-18-7V7ZM-10 0C-4-12 10-10 15 0C10 10-4 12-10 0Z', colour, 2.6);
      line('M0-6q3 6 0 12', WHITE, 3);
      dots(PUPIL, 1.4, [8, -2]);
    };
    for (const [x, y] of [
      [42, 0],
      [8, -20],
      [4, 14],
      [-32, -6],
      [-36, 28],
    ] as const)
      at(x, y, fish);
  },
  pose: (clock) => ({ x: 0, y: 8 * wave(clock, 7), angle: 4 * wave(clock + 1.75, 7) }),
});
