import { DARK_LEAF, LEAF, WOOD } from '../colours.ts';
import type { Prop } from '../prop.ts';

export const palm: Prop = {
  height: 142,
  paint({ shape, line, at, mirrored, flat, oval }) {
    const rings = () => line('M-9-18h20M-7-38l18 2M-4-58l18 3M0-78l18 4', WOOD);
    shape('M-8 0Q-7-60 8-106H17Q6-60 8 0Q0 3-8 0Z', '#d9a066', rings, 0.8);
    const frond = (angle: number, colour: string) =>
      at(0, 0, () => shape('M0 0C10-24 42-22 52 6L40 0L36 5L28-2L22 4L16-1Z', colour, null, 0.59), angle);
    at(12, -106, () => {
      mirrored(() => frond(26, DARK_LEAF));
      mirrored(() => frond(-46, DARK_LEAF));
      mirrored(() => frond(-10, LEAF));
      mirrored(() => flat(oval(5, 4, 5.5), WOOD));
    });
  },
};
