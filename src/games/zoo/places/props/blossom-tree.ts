import { WHITE } from '../../../../art/scenery/colours.ts';
import { scalloped } from '../../../../art/scenery/outlines.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

const [BLOSSOM, DEEP] = ['#ffc2d9', '#f78fb8'];

export const blossomTree: Prop = {
  height: 176,
  paint({ shape, dots }) {
    shape(scalloped(0, -128, 52, 38, 11), DEEP, null, 1.4);
    shape(
      'M-13 0Q-2-40-9-70L-38-104L-28-108L-3-84L2-122H11L9-82L34-104L42-98L10-64Q6-30 15 0Q0 4-13 0Z',
      '#94583f',
      null,
      0.8,
    );
    for (const [x, y, across] of [
      [-44, -114, 28],
      [44, -110, 27],
      [0, -144, 38],
    ] as const) {
      const petals = () => dots(WHITE, 3, [x - 13, y - 3], [x + 2, y - 11], [x + 12, y + 4], [x - 2, y + 7]);
      shape(scalloped(x, y, across, across * 0.64, 9), BLOSSOM, petals, 1.3);
    }
  },
};
