import { GOLD, PUPIL, RED, STONE } from '../../../../art/scenery/colours.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

export const birdBath: Prop = {
  height: 78,
  paint({ shape, flat, at, flipped, dots, oval }) {
    const finch = (colour: string) => () => {
      flat('M-8-14l-6 2l6 2Z', '#ff9a3d', 1.8);
      flat('M-8-10C-9-22 3-22 4-12L16-15Q12 2-2 0Q-9-2-8-10Z', colour, 2.4);
      dots(PUPIL, 1.2, [-4, -14]);
    };
    shape('M-18 0Q-4-10-6-40H6Q4-10 18 0Z', STONE, null, 0.7);
    shape('M-38-52Q-30-32 0-32T38-52Z', STONE, null, 0.8);
    flat(oval(0, -52, 38, 6), '#8fe0ff');
    at(26, -54, finch(GOLD));
    at(-24, -54, () => flipped(finch(RED)));
  },
};
