import { wave } from '../../maths.ts';
import { PUPIL, WHITE } from '../colours.ts';
import type { Prop, Sprite } from '../prop.ts';

const [COAT, SPOT, HOOF] = ['#ffd05c', '#d9822f', '#8a4a2e'];

const head: Sprite = {
  name: 'giraffe',
  reach: 46,
  paint({ shape, flat, tube, line, oval, dots, mirrored }) {
    mirrored(() => {
      tube('M7-22L9-35', COAT, 3);
      flat(oval(9, -37, 4), HOOF);
      flat('M14-18Q24-30 33-24Q29-11 16-11Z', COAT);
    });
    shape(oval(0, -9, 18, 18), COAT, null, 0.7);
    shape(oval(0, 7, 19, 13), '#fff0cf', null, 0.7);
    dots(PUPIL, 3, [-8, -12], [8, -12]);
    dots(WHITE, 1.1, [-9, -13], [7, -13]);
    dots(SPOT, 1.6, [-6, 2], [6, 2]);
    line('M-7 9q7 7 14 0');
  },
  pose: (clock) => ({ x: -25, y: -146, angle: -6 + 6 * wave(clock, 6) }),
};

export const giraffe: Prop = {
  height: 188,
  paint({ shape, flat, tube, patch, dots, oval }) {
    tube('M41-68Q53-62 52-44', COAT, 2);
    flat(oval(52, -39, 3.5, 6), HOOF);
    flat('M-10-44L-6-2H4L6-44ZM16-44L18-2H27L30-44Z', '#e8a848');
    tube('M-14-140Q-9-104 6-87', SPOT, 5);
    const body =
      'M-34-146H-16C-12-118-6-96 8-84C30-86 44-78 44-58L43 0H32L29-38Q10-32-9-38L-12 0H-23L-26-60C-32-88-34-118-34-146Z';
    shape(body, COAT, () => {
      dots(SPOT, 5.5, [-20, -120], [-28, -102], [-10, -94], [-16, -52], [38, -50]);
      dots(SPOT, 7.5, [-16, -75], [6, -70], [29, -72], [14, -50]);
      patch('M-30-7H50V0H-30Z', HOOF);
    });
  },
  sprites: [head],
};
