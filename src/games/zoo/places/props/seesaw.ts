import { wave } from '../../../../art/maths.ts';
import { BLUE, RED, WHITE } from '../../../../art/scenery/colours.ts';
import { slab } from '../../../../art/scenery/outlines.ts';
import type { Prop, Sprite } from '../../../../art/scenery/prop.ts';

const plank: Sprite = {
  name: 'seesaw',
  reach: 62,
  paint({ tube, flat }) {
    tube('M-38-4v-12h-6M38-4v-12h6', WHITE, 2.5);
    flat(slab(-56, -6, 112, 8), RED);
  },
  pose: (clock) => ({ x: 0, y: -26, angle: 11 * wave(clock, 7) }),
};

export const seesaw: Prop = {
  height: 28,
  paint: ({ shape }) => shape('M-17 0L-4-26H4L17 0Z', BLUE),
  sprites: [plank],
};
