import { wave } from '../../../../art/maths.ts';
import { PUPIL, WHITE } from '../../../../art/scenery/colours.ts';
import type { Sprite } from '../../../../art/scenery/prop.ts';

export const morphoAt = (x: number, y: number, colour: string): Sprite => ({
  name: `morpho:${colour}`,
  reach: 22,
  paint({ mirrored, flat, line, dots }) {
    mirrored(() => {
      flat('M0 0C4-18 22-16 16-3Q13 1 8 1C18 8 6 18 0 3Z', colour, 2.4);
      dots(WHITE, 2, [11, -7]);
    });
    line('M0-5V7', PUPIL, 2.6);
  },
  pose: (clock) => ({
    x: x + 18 * wave(clock + x, 13),
    y: y + 14 * wave(clock, 5.5),
    angle: 24,
    scaleX: 0.75 + 0.25 * wave(clock, 1.1),
  }),
});
