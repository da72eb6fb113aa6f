import type { Drawing } from '../drawing.ts';
import { personFeatures, personHead } from '../person.ts';

const [SKIN, HAIR, GOWN, GOLD] = ['#ffdcb8', '#3a2d52', '#ff7fb0', '#ffc94d'];

export default {
  ...personFeatures('#edb088', HAIR, '#6b3d1f', true),
  arms: { sleeve: GOWN, cuff: '#fff', skin: SKIN, kind: 'hand', shoulder: 48, thickness: 20 },
  body({ torso, flat, line }) {
    torso('slim', GOWN, () => {
      flat('M-30 40Q-34 92 0 94Q34 92 30 40Z', SKIN);
      line('M-70 132Q0 146 70 132', GOLD, 9);
    });
  },
  collar({ mirrored, shape, oval, flat }) {
    mirrored(() => shape(oval(52, 76, 21, 19), '#ffb3d1', null, 0.5));
    flat('M0 74l7 8l-7 9l-7-9Z', '#5fd8ff', 2.4);
  },
  head(pen) {
    const { shape, mirrored, oval, line } = pen;
    mirrored(() => shape(oval(62, -46, 25), HAIR, () => line('M52-58q16-6 22 10', '#6b5a94', 3), 0.7));
    shape('M0-66C56-66 78-30 76 14Q76 50 60 60H-60Q-76 50-76 14C-78-30-56-66 0-66Z', HAIR);
    personHead(pen, SKIN);
    shape(
      'M-66 14C-82-88 82-88 66 14Q58-6 54-22Q20-24 0-44Q-20-24-54-22Q-58-6-66 14Z',
      HAIR,
      () => line('M-44-42q12-12 26-13', '#8f7fc2', 4),
      0.5,
    );
  },
  hat({ at, shape, flat }) {
    at(0, -60, () => {
      shape('M-30 3L-36-24L-17-14L0-38L17-14L36-24L30 3Q0-5-30 3Z', GOLD, null, 0.4);
      flat('M0-21l6 7l-6 7l-6-7Z', '#ff5a8a', 2.2);
    });
  },
} satisfies Drawing;
