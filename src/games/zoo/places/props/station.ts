import { DARK_LEAF, RED, WHITE, WOOD } from '../../../../art/scenery/colours.ts';
import { arch, slab } from '../../../../art/scenery/outlines.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

export const station: Prop = {
  height: 168,
  paint({ shape, flat, line, lamp, tube, oval }) {
    shape(slab(-58, -78, 116, 78), '#ffe0a0', () => line('M-60-20H60', WOOD, 3), 1.6);
    lamp(arch(-36, -28, 18) + arch(36, -28, 18), '#bfe4fb');
    flat(arch(0, 0, 26, 52), DARK_LEAF);
    shape('M-72-76L-52-110H52L72-76Z', '#3f9a8c', null, 1.2);
    flat(`M-72-78H72v6${'l-6 6l-6-6'.repeat(12)}Z`, WHITE, 2.4);
    shape('M-24-90V-136L0-158L24-136V-90Z', '#ffe0a0');
    tube('M-31-131L0-161L31-131', RED, 6);
    lamp(oval(0, -120, 16), WHITE);
    line('M0-131v11l7 4');
  },
};
