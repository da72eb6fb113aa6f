import { DARK_LEAF, LEAF } from '../../../../art/scenery/colours.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

export const bananaPlant: Prop = {
  height: 176,
  paint({ shape, line, flat, at, mirrored }) {
    const blade = 'M0 0C8-30 50-36 76-4L58-8L57-2L38-7L35-1Q16-6 0 0Z';
    const leaf = (angle: number, colour: string) =>
      at(0, 0, () => shape(blade, colour, () => line('M0 0Q34-28 76-4', '#b8ec7a'), 0.59), angle);
    shape(
      'M-10 0Q-4-56-6-108H6Q4-56 10 0Q0 3-10 0Z',
      '#b5c95a',
      () => line('M-8-20l16-14M-8-52l16-14', DARK_LEAF),
      0.8,
    );
    at(0, -104, () => {
      mirrored(() => leaf(-52, DARK_LEAF));
      mirrored(() => leaf(14, DARK_LEAF));
      mirrored(() => leaf(-18, LEAF));
    });
    for (const y of [-82, -96])
      at(-16, y, () => {
        for (const angle of [40, 5, -30]) at(0, 0, () => flat('M0 0Q-12 12 0 24Q-2 12 4 1Z', '#ffe04d', 2.2), angle);
      });
  },
};
