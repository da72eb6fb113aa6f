import { PINK, PUPIL, WHITE } from '../colours.ts';
import type { Prop } from '../prop.ts';

const HIDE = '#aab4e0';

export const elephant: Prop = {
  height: 84,
  paint({ shape, tube, line, patch, oval, dots }) {
    line('M46-48q10 6 8 20');
    const toenails = () => dots(WHITE, 3.2, [-14, 0], [-6, 0], [31, 0], [39, 0]);
    shape('M-22-58C-4-78 48-74 48-38L46 0H26L24-15Q13-11 3-15L1 0H-19Z', HIDE, toenails, 1.3);
    const head =
      'M-24-78C-6-78 2-64 2-52S-10-28-26-28C-34-28-40-30-44-33C-66-30-74-50-70-68Q-64-73-59-67C-61-54-56-47-49-51C-50-68-40-78-24-78Z';
    shape(head, HIDE, () => patch(oval(-26, -43, 5.5, 3.5), PINK), 0.8);
    shape('M-14-70C8-88 26-62 12-40C4-28-12-34-14-46', HIDE, () => patch(oval(0, -56, 9, 13), '#f5b8d0'), 0.8);
    dots(PUPIL, 3, [-33, -56]);
    dots(WHITE, 1.1, [-34, -57]);
    tube('M-38-36q-3 7-10 7', WHITE, 2.5);
  },
};
