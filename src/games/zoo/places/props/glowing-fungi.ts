import { WHITE } from '../../../../art/scenery/colours.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

export const glowingFungi = (cap: string): Prop => ({
  height: 104,
  paint({ at, flat, shape, patch, oval, dots }) {
    const fungus = () => {
      flat('M-7 0Q0-30-5-66H5Q10-30 7 0Z', '#d9d0ff');
      shape('M-32-62C-30-104 30-104 32-62Q0-52-32-62Z', cap, () => dots(WHITE, 4, [-15, -71], [0, -84], [15, -72]));
    };
    patch(oval(0, -74, 48, 40), '#4f429c');
    at(0, 0, fungus, -3);
    at(-22, 0, fungus, -20, 0.56);
    at(22, 0, fungus, 18, 0.42);
  },
});
