import { wave } from '../../../../art/maths.ts';
import type { Sprite } from '../../../../art/scenery/prop.ts';

export const fireflies: Sprite = {
  name: 'fireflies',
  reach: 50,
  paint({ glow, oval, dots }) {
    const swarm = [
      [-34, 8],
      [-4, -28],
      [12, 24],
      [36, -8],
    ] as const;
    glow(swarm.map(([x, y]) => oval(x, y, 7)).join(''), 0.22);
    dots('#f4ff9c', 2.4, ...swarm);
  },
  pose: (clock) => ({
    x: 0,
    y: 14 * wave(clock, 9),
    angle: 24 * wave(clock, 15),
    alpha: 0.75 + 0.25 * wave(clock, 3.4),
  }),
};
