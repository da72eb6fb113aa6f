import { DARK_LEAF, GOLD, LEAF, WOOD } from '../../../../art/scenery/colours.ts';
import { scalloped } from '../../../../art/scenery/outlines.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

export const flower = (colour: string): Prop => ({
  height: 38,
  paint({ line, flat, dots }) {
    line('M0 0V-20M0-5q5-8 10-8', DARK_LEAF, 2.6);
    flat(scalloped(0, -27, 8, 8, 6), colour, 2.6);
    dots(colour === GOLD ? WOOD : GOLD, 3.6, [0, -27]);
  },
});

export const sunflower: Prop = {
  height: 142,
  paint({ tube, flat, shape, oval, dots }) {
    tube('M0 0Q6-50 0-100', DARK_LEAF, 3.5);
    flat('M3-36Q8-62 32-56Q28-32 3-36ZM2-56Q-4-80-28-74Q-24-52 2-56Z', LEAF);
    shape(scalloped(0, -112, 24, 24, 12), GOLD, null, 0.8);
    flat(oval(0, -112, 14), '#8a5230');
    dots('#c98a4a', 1.8, [-5, -116], [4, -118], [0, -111], [-6, -107], [6, -108]);
  },
};
