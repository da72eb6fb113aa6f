import { DARK_LEAF, GOLD, LEAF } from '../../../../art/scenery/colours.ts';
import { scalloped, slab } from '../../../../art/scenery/outlines.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

const [SANDSTONE, JOINT] = ['#e0b08f', '#b9806f'];

export const ruinedTemple: Prop = {
  height: 206,
  paint({ shape, flat, line, lamp, oval, mirrored }) {
    shape('M-16-166Q-20-190 0-204Q20-190 16-166Z', SANDSTONE);
    for (const [half, top] of [
      [26, -170],
      [38, -148],
      [50, -126],
    ] as const)
      shape(`M${-half} ${top + 24}V${top - 5}l9 5H${half - 9}l9-5v29Z`, SANDSTONE, () =>
        line(`M${-half} ${top + 9}H${half}`, JOINT),
      );
    const joints = () => line('M-60-78H60M-60-52H60M-60-26H60M-38-104v26M36-78v26M-34-52v26M40-26V0', JOINT);
    shape(slab(-56, -102, 112, 102), SANDSTONE, joints, 1.8);
    flat(slab(-64, -108, 128, 11), JOINT);
    flat('M-23-12V-58Q-20-76 0-86Q20-76 23-58V-12Z', '#4a2c52');
    mirrored(() => lamp(oval(8, -50, 4, 2.6), GOLD));
    flat(slab(-36, -14, 72, 8) + slab(-46, -6, 92, 8), SANDSTONE);
    line('M-50-104Q-58-80-48-62T-52-30', DARK_LEAF, 3);
    flat(scalloped(-46, -110, 19, 8, 7) + scalloped(30, -150, 13, 6, 6) + scalloped(54, -10, 20, 12, 7), LEAF, 2.6);
  },
};
