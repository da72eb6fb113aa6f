import { times } from '../../../../art/maths.ts';
import { GOLD, RED, WHITE } from '../../../../art/scenery/colours.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';
import { flagAt } from '../../../../art/scenery/props/flag.ts';

export const bigTop: Prop = {
  height: 170,
  paint({ shape, patch, line, lamp, flat }) {
    line('M0-140V-170');
    const panels = () => patch(times(4, (index) => `M${index * 40 - 70}-70h20V0h-20Z`).join(''), RED);
    shape('M-78 0L-70-70H70L78 0Z', WHITE, panels, 1.4);
    lamp('M-26 0Q-6-22 0-56Q6-22 26 0Z');
    const stripes = () =>
      patch('M0-150Q-24-96-60-66h24Q-12-100 0-150L-12-66h24L0-150Q12-100 36-66h24Q24-96 0-150Z', WHITE);
    shape('M-84-70Q-24-92 0-148Q24-92 84-70Z', RED, stripes, 1.3);
    flat(`M-84-72H84v5${'q-12 15-24 0'.repeat(7)}Z`, GOLD);
  },
  sprites: [flagAt(0, -169)],
};
