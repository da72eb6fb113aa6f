import { MORTAR, PINK, PUPIL, WHITE } from '../../../../art/scenery/colours.ts';
import { scalloped } from '../../../../art/scenery/outlines.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

const FACE = '#6a5896';

export const sheep: Prop = {
  height: 62,
  paint({ tube, shape, flat, line, oval, dots }) {
    tube('M-14-16V-2M-5-16V-1M11-16V-2M20-16V-1', FACE, 3.5);
    flat(oval(33, -37, 6), WHITE);
    shape(scalloped(3, -33, 28, 19, 10), WHITE, () => line('M-2-36q4 6 9 1M13-28q4 5 9 0M10-44q4 4 8 0', MORTAR));
    flat('M-20-50C-34-56-48-42-45-34S-18-28-17-40Z', FACE);
    flat('M-21-47Q-9-49-8-37Q-19-36-21-47Z', PINK, 2.6);
    flat(scalloped(-26, -53, 8, 4.5, 6), WHITE, 2.6);
    dots(WHITE, 3, [-32, -42]);
    dots(PUPIL, 1.7, [-33, -42]);
  },
};
