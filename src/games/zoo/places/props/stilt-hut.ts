import { times } from '../../../../art/maths.ts';
import { STONE, WOOD } from '../../../../art/scenery/colours.ts';
import { arch, slab } from '../../../../art/scenery/outlines.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';
import { swingingMonkeyAt } from './swinging-monkey.ts';

const [BAMBOO, THATCH] = ['#e0b070', '#f2cf6b'];

export const stiltHut: Prop = {
  height: 206,
  paint({ shape, tube, line, lamp, flat }) {
    tube('M-34-90L34-20M34-90L-34-20', BAMBOO, 3);
    tube('M-38 0L-32-98M38 0L32-98M40-150H104', WOOD, 6);
    shape(slab(-38, -156, 76, 58), BAMBOO, () => line('M-25-156v58M-12-156v58M12-156v58M25-156v58', WOOD), 1.3);
    lamp(arch(0, -100, 24, 38));
    flat(slab(-52, -102, 104, 10), WOOD);
    line(`M-10-92V-8M10-92V-8${times(6, (rung) => `M-10 ${rung * 13 - 82}h20`).join('')}`, STONE, 3);
    const straws = () => line('M-6-190L-30-152M6-190L30-152M0-184V-154', '#d9a23c');
    shape(`M-60-148Q-24-168 0-202Q24-168 60-148${'l-8 8l-7-6'.repeat(8)}Z`, THATCH, straws, 1.3);
  },
  sprites: [swingingMonkeyAt(86, -150)],
};
