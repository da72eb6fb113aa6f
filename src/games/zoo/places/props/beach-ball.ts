import { BLUE, GOLD, RED, WHITE } from '../../../../art/scenery/colours.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

export const beachBall: Prop = {
  height: 40,
  paint({ shape, patch, oval }) {
    shape(oval(0, -19, 19), WHITE, () => {
      patch('M-4-32Q-24-26-22-6L-12 2Q-16-18-4-32Z', RED);
      patch('M-4-32Q-2-12 2 2L18-4Q14-24-4-32Z', BLUE);
      patch('M-4-32Q12-34 22-20L14-42Z', GOLD);
    });
  },
};
