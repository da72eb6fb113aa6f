import { PINK, PUPIL, RED, WHITE } from '../colours.ts';
import type { Prop } from '../prop.ts';

export const flamingo: Prop = {
  height: 76,
  paint({ line, tube, shape, flat, oval, dots }) {
    line('M2 0V-28M6-28L14-17L2-14', '#c2426e', 2.2);
    tube('M-9-37C-24-44-2-54-9-66', PINK, 4.5);
    shape('M-13-36C-10-50 12-50 24-40C18-24-10-20-13-36Z', PINK, () => line('M-2-38q6 9 15 1', RED), 0.59);
    flat('M-15-71Q-27-70-25-58Q-21-64-14-63Z', WHITE);
    flat(oval(-11, -68, 6.5), PINK);
    dots(PUPIL, 1.5, [-12, -69]);
  },
};
