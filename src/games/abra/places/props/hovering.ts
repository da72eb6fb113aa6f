import { wave } from '../../../../art/maths.ts';
import { GOLD, PINK } from '../../../../art/scenery/colours.ts';
import type { Prop, Sprite } from '../../../../art/scenery/prop.ts';

/** Something small that wanders round a spot in the air. `phase` keeps it out of step with its like. */
export function hovering(name: string, reach: number, paint: Sprite['paint']): (phase: number) => Prop {
  return (phase) => ({
    height: 0,
    paint() {},
    sprites: [
      {
        name,
        reach,
        paint,
        pose: (clock) => ({
          x: 9 * wave(clock + phase, 9),
          y: 6 * wave(clock + phase, 5),
          angle: 14 * wave(clock + phase, 7),
        }),
      },
    ],
  });
}

export const butterfly = hovering('butterfly', 16, ({ mirrored, flat, line }) => {
  mirrored(() => {
    flat('M0 0Q12 2 8 9Q2 12 0 0Z', GOLD, 2.4);
    flat('M0 0Q4-15 12-10Q16-1 0 0Z', PINK, 2.4);
  });
  line('M0-5V6');
});
