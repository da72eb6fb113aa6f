import { DARK_LEAF, GOLD } from '../../../../art/scenery/colours.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

export const hibiscus = (colour: string): Prop => ({
  height: 68,
  paint({ at, flat, line, oval, dots }) {
    const flower = () => {
      for (const angle of [0, 72, 144, 216, 288])
        at(0, 0, () => flat('M0 0C-20-12-10-24 0-21C10-24 20-12 0 0Z', colour, 2.4), angle);
      flat(oval(0, 0, 4.5), '#a02a5c', 1.6);
      line('M0 0L9-10', GOLD, 2.2);
      dots(GOLD, 2.6, [10, -11]);
    };
    flat('M0 2Q-40 0-46-34Q-10-36 0 2Q8-42 44-44Q42-4 0 2Q-20-30-2-66Q20-34 0 2Z', DARK_LEAF, 2.6);
    at(-14, -40, flower);
    at(20, -20, flower, 30, 0.72);
  },
});
