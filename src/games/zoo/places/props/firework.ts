import { fraction, TURN, times } from '../../../../art/maths.ts';
import { WHITE } from '../../../../art/scenery/colours.ts';
import type { Sprite } from '../../../../art/scenery/prop.ts';

/** It swells and fades where it drifts. `delay` keeps two from bursting together. */
export const firework = (colour: string, delay: number): Sprite => ({
  name: `firework:${colour}`,
  reach: 48,
  paint({ line, dots }) {
    const out = (index: number, reach: number) =>
      [Math.cos((index / 12) * TURN) * reach, Math.sin((index / 12) * TURN) * reach] as const;
    line(times(12, (index) => `M${out(index, 16)}L${out(index, 34)}`).join(''), colour, 3);
    dots(WHITE, 2, ...times(12, (index) => out(index, 42)), ...times(6, (index) => out(2 * index + 0.5, 9)));
  },
  pose(clock) {
    const age = fraction((clock + delay) / 9);
    const size = 1 - (1 - age) ** 4;
    return { x: 0, y: 10 * age, scaleX: size, scaleY: size, alpha: Math.min(1, 2.5 * (1 - age)) };
  },
});
