import { wave } from '../../../../art/maths.ts';
import { GOLD, PINK } from '../../../../art/scenery/colours.ts';
import type { Prop, Sprite } from '../../../../art/scenery/prop.ts';

const tail: Sprite = {
  name: 'mouse-tail',
  reach: 40,
  paint: ({ tube }) => tube('M0 0C12 2 10-16 20-18Q30-18 28-8', PINK, 2),
  pose: (clock) => ({ x: 62, y: -14, angle: -14 + 12 * wave(clock, 2.8) }),
};

/** A mouse has dived into the heap, and only its hind end shows. */
export const grainHopper: Prop = {
  height: 196,
  paint({ tube, shape, flat, line, dots, oval }) {
    tube('M-46 0L-40-170M46 0L40-170M-43-96H43', '#8a4a2e', 6);
    flat('M-46-174Q0-212 46-174Z', GOLD);
    flat('M-5-100V-40H5V-100Z', GOLD, 2.2);
    shape('M-54-176H54L12-110V-92H-12V-110Z', '#5aa8b8', () => line('M-54-156H54M-40-134H40', '#3f7f9c'), 1.4);
    flat(oval(52, -15, 13, 11), '#c9bcc9');
    flat(oval(64, -4, 5, 2.5), PINK, 2);
    const grains = () =>
      dots('#dda43c', 1.8, [-26, -12], [-10, -28], [4, -14], [12, -34], [26, -16], [-40, -6], [-4, -42]);
    shape('M-64 0Q-30-22-8-50Q0-57 8-50Q30-22 60 0Z', GOLD, grains, 1.2);
  },
  sprites: [tail],
};
