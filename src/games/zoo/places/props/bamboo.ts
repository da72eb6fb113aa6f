import { times } from '../../../../art/maths.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

export const bamboo = (stem: string, leaf: string): Prop => ({
  height: 346,
  paint({ flat, line, at }) {
    const cane = (offset: number) => () => {
      flat('M-5 10V-300L0-330L5-300V10Z', stem, 2.6);
      line(times(7, (joint) => `M-6 ${-offset - joint * 40}h12`).join(''));
      for (const [y, side] of [
        [-offset - 80, 1],
        [-offset - 160, -1],
        [-offset - 200, 1],
        [-298, -1],
        [-322, 1],
      ] as const) {
        const blade = (x: number, drop: number) =>
          `M0 ${y}q${side * x * 0.5} ${drop - 12} ${side * x} ${drop}q${-side * x * 0.5} 5 ${-side * x} ${-drop}Z`;
        flat(blade(36, -12) + blade(34, 10), leaf, 2.2);
      }
    };
    at(-12, 0, cane(30), -3);
    at(12, 0, cane(12), 4);
  },
});
