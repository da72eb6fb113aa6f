import { PUPIL, WHITE } from '../../../../art/scenery/colours.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

const COAT = '#44487f';

/** Small and seen from the side, so that it is not taken for the penguin who plays. */
export const littlePenguin: Prop = {
  height: 46,
  paint({ flat, patch, dots, oval }) {
    flat(oval(-5, -1, 8, 2.5), '#ff9a3d', 2.2);
    flat('M-9-38L-19-34L-9-31Z', '#ff9a3d', 2.2);
    flat('M-10-30C-14-50 10-50 10-30Q13-12 18-3Q-22 4-10-30Z', COAT, 2.8);
    patch('M-9-30Q-9-41-2-39Q2-36-1-29Q6-14 3-3Q-16-3-9-30Z', WHITE);
    flat('M3-28Q13-22 13-9Q3-14 3-28Z', COAT, 2.2);
    dots(PUPIL, 1.6, [-5, -36]);
  },
};
