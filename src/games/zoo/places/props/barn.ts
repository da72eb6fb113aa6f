import { times } from '../../../../art/maths.ts';
import { GOLD, WHITE } from '../../../../art/scenery/colours.ts';
import { slab } from '../../../../art/scenery/outlines.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

const [BOARDS, SEAM] = ['#e8525a', '#c43a52'];

export const barn: Prop = {
  height: 176,
  paint({ shape, flat, line, lamp, tube, oval }) {
    const seams = times(9, (index) => `M${index * 15 - 60} 0V-150`).join('');
    line('M0-146V-172M-10-160H10');
    flat('M-9-170H5L2-175L13-168L2-162L5-166H-9Z', GOLD, 2.2);
    shape('M-66 0V-76L-46-118L0-142L46-118L66-76V0Z', BOARDS, () => line(seams, SEAM), 1.8);
    tube('M-73-68L-49-121L0-146L49-121L73-68', '#6a56a8', 8);
    flat(slab(-36, -64, 72, 64), SEAM);
    tube('M-34 0V-62H34V0M0 0V-62M-34 0L0-62L34 0M-34-62L0 0L34-62', WHITE, 3);
    flat(oval(0, -101, 18), WHITE);
    lamp(oval(0, -101, 12.5));
    line('M0-113v24M-12-101h24', WHITE, 3);
  },
};
