import { GOLD, RED, WOOD } from '../../../../art/scenery/colours.ts';
import { slab } from '../../../../art/scenery/outlines.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';
import { flagAt } from '../../../../art/scenery/props/flag.ts';

export const watchtower: Prop = {
  height: 222,
  paint({ tube, line, shape, flat, lamp, oval }) {
    tube('M-38-6L31-62L-26-118M38-6L-31-62L26-118M-32-62H32', '#d9a066', 3);
    tube('M-40 0L-26-120V-172M40 0L26-120V-172', WOOD, 6);
    lamp(oval(0, -162, 5), GOLD);
    shape(slab(-42, -146, 84, 28), '#d9a066', () => line('M-25-146v28M-8-146v28M8-146v28M25-146v28', WOOD));
    flat(slab(-47, -150, 94, 7), WOOD);
    line('M0-200V-222');
    shape('M-54-170L0-204L54-170Z', RED, null, 1.2);
  },
  sprites: [flagAt(0, -221)],
};
