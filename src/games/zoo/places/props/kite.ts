import { wave } from '../../../../art/maths.ts';
import { GOLD, WHITE } from '../../../../art/scenery/colours.ts';
import type { Sprite } from '../../../../art/scenery/prop.ts';

export const kite = (colour: string): Sprite => ({
  name: `kite:${colour}`,
  reach: 58,
  paint({ line, flat, patch }) {
    const outline = 'M16-36L30-10L-2 14L-8-26Z';
    line('M-2 14Q-6 34-22 30T-44 34');
    flat('M-14 25l8 10l2-9l-12 8ZM-35 23l3 13l6-7l-14 1Z', GOLD, 2.2);
    patch(outline, colour);
    patch('M16-36L10-18L-8-26ZM30-10L10-18L-2 14Z', WHITE);
    line(`${outline}M16-36L-2 14M-8-26L30-10`);
  },
  pose: (clock) => ({ x: 0, y: 8 * wave(clock, 6), angle: 7 * wave(clock, 4.4) }),
});
