import { GOLD, VIOLET, WHITE, WOOD } from '../../../../art/scenery/colours.ts';
import { slab } from '../../../../art/scenery/outlines.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

export const boxCamera: Prop = {
  height: 176,
  paint({ tube, shape, flat, line, lamp, oval }) {
    tube('M0-84L-34 0M0-84L34 0M0-84V0', WOOD, 4);
    tube('M-22-134V-152', '#d0d4e8', 2.5);
    flat(oval(-22, -160, 15), '#d0d4e8');
    lamp(oval(-22, -160, 7), WHITE);
    shape('M-30-136C-58-134-62-96-56-70Q-42-64-30-86Z', VIOLET);
    shape('M-2-134L36-124V-96L-2-86Z', '#5a4a86', () => line('M8-134v50M17-134v50M26-134v50', '#8a7ac0'), 0.59);
    shape(slab(-34, -138, 36, 56), '#d9824d');
    flat(slab(34, -127, 8, 34), '#d9824d');
    flat(slab(41, -120, 13, 20), GOLD);
    flat(oval(54, -110, 4, 10), '#bfe4fb');
  },
};
