import { GOLD, VIOLET, WOOD } from '../colours.ts';
import { arch, slab } from '../outlines.ts';
import type { Prop } from '../prop.ts';
import { paintWall } from './tower.ts';

export const observatory: Prop = {
  height: 172,
  paint(pen) {
    const { shape, line, lamp, flat, at, oval } = pen;
    const telescope = () => {
      shape(slab(-48, -6, 48, 12), GOLD, null, 0.7);
      shape(slab(-62, -9, 18, 18), VIOLET, null, 0.7);
    };
    at(-4, -122, telescope, 40);
    flat(oval(0, -149, 5), GOLD);
    shape(
      'M-32-106C-34-158 34-158 32-106Z',
      '#3cc4bd',
      () => line('M0-146Q-18-134-16-106M0-146Q18-134 16-106', '#24969e'),
      1.5,
    );
    paintWall(pen, 0, 56, 102);
    shape(slab(-37, -110, 74, 13), VIOLET, null, 0.8);
    for (const x of [-12, 12]) lamp(arch(x, -62, 11));
    flat(arch(0, 1, 22, 34), WOOD);
  },
};
