import type { Drawing } from '../drawing.ts';
import { personFeatures, personHead } from '../person.ts';

const [SKIN, HAIR, KHAKI] = ['#ffd9b5', '#d9622b', '#e3c27d'];

export default {
  ...personFeatures('#eaa97c', '#a8431a', '#3f9a5c'),
  arms: { sleeve: KHAKI, cuff: '#c29a4d', skin: SKIN, kind: 'hand', shoulder: 53, thickness: 23 },
  back: ({ shape, line }) =>
    shape(
      'M-84 50Q0 30 84 50Q96 66 84 86H-84Q-96 66-84 50Z',
      '#3f9a5c',
      () => line('M-72 40V90M72 40V90', '#6b4220', 5),
      0.6,
    ),
  body({ torso, mirrored, flat, line }) {
    torso('average', KHAKI, () => {
      line('M0 70V310', '#a8803a', 3);
      mirrored(() => flat('M14 108H38V130H14ZM14 108H38L26 117Z', '#c29a4d', 2.6));
    });
  },
  collar: ({ shape }) =>
    shape('M-38 52Q0 72 38 52Q32 74 6 80L14 102L0 96L-12 102L-6 80Q-32 74-38 52Z', '#e8434e', null, 0.4),
  head(pen) {
    personHead(pen, SKIN, () => pen.mirrored(() => pen.dots('#d9884d', 1.8, [38, 29], [46, 27], [44, 35])));
    pen.shape('M-62 4C-84-78 84-78 62 4L52-22L42-18L34-34L16-28L8-38L-12-28L-20-38L-40-20L-50-24Z', HAIR, null, 0.5);
  },
  hat({ at, shape, flat, line, oval }) {
    const helmet = () => {
      flat(oval(0, -48, 8, 6), KHAKI);
      shape('M-56 0C-56-62 56-62 56 0Z', '#f5e0a8', () => {
        line('M0-48V0M0-48Q-30-36-30 0M0-48Q30-36 30 0', '#d1b06a', 2.6);
        flat('M-70-12Q0-22 70-12V10H-70Z', '#8a4f2a', 3);
      });
      shape('M-82 14Q-60-8 0-8Q60-8 82 14Q56 10 0 4Q-56 10-82 14Z', '#f5e0a8', null, 0.3);
    };
    at(0, -46, helmet, 4);
  },
} satisfies Drawing;
