import { wave } from '../../../../art/maths.ts';
import { BLUE, GOLD, RED, VIOLET } from '../../../../art/scenery/colours.ts';
import { slab } from '../../../../art/scenery/outlines.ts';
import type { Prop, Sprite } from '../../../../art/scenery/prop.ts';

const TOP = -122;

const seatAt = (x: number, colour: string): Sprite => ({
  name: `swing:${colour}`,
  reach: 100,
  paint({ line, flat }) {
    line('M-11 4V88M11 4V88');
    flat(slab(-17, 86, 34, 8), colour);
  },
  pose: (clock) => ({ x, y: TOP, angle: 6 * wave(clock + x, 3.2) }),
});

export const swings: Prop = {
  height: 130,
  paint({ tube, flat, oval }) {
    tube(`M-76 0L-58 ${TOP}L-48 0M76 0L58 ${TOP}L48 0`, RED, 5);
    tube(`M-58 ${TOP}H58`, GOLD, 6);
    flat(oval(-58, TOP, 7) + oval(58, TOP, 7), BLUE);
  },
  sprites: [seatAt(-22, BLUE), seatAt(22, VIOLET)],
};
