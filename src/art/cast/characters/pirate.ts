import type { Drawing } from '../drawing.ts';
import { personFeatures, personHead } from '../person.ts';

const [SKIN, HAIR, COAT, GOLD] = ['#d99a62', '#3a2418', '#c92f4d', '#ffc94d'];

export default {
  ...personFeatures('#b57340', HAIR, '#4a2c1c'),
  brows: { y: -17, colour: HAIR, length: 13, thickness: 7.5 },
  arms: { sleeve: COAT, cuff: GOLD, skin: SKIN, kind: 'hand', shoulder: 55, thickness: 25 },
  body({ torso, flat, line, mirrored, dots }) {
    torso('average', COAT, () => {
      flat('M-24 50H24V310H-24Z', '#fff');
      line('M-20 90H20M-20 108H20M-20 126H20M-20 144H20', '#2f6fe8', 7);
      mirrored(() => dots(GOLD, 4, [33, 98], [33, 120]));
    });
  },
  head(pen) {
    const { shape, flat, line, oval, patch } = pen;
    flat('M56-26Q88-24 94 2Q78 0 72-8Q84 14 76 28Q58 8 56-26Z', '#2fb3a8');
    personHead(pen, SKIN, () => {
      patch('M-70-20H-54Q-50 10-58 22H-70ZM70-20H54Q50 10 58 22H70ZM-11 58Q0 55 11 58L8 70H-8Z', HAIR);
    });
    line(oval(-67, 31, 8), GOLD, 3.6);
    shape('M-64-14C-70-76 70-76 64-14Q0-48-64-14Z', '#2fb3a8', null, 0.5);
  },
  hat({ at, shape, line, star }) {
    const tricorn = () => {
      shape(
        'M-88-2Q-80-30-52-28Q-34-60 0-60Q34-60 52-28Q80-30 88-2Q50 4 0-6Q-50 4-88-2Z',
        '#3a3350',
        () => {
          line('M-82-2Q-76-24-49-22Q-32-53 0-53Q32-53 49-22Q76-24 82-2', GOLD, 4);
          star(0, -28, 14, '#fff');
        },
        0.6,
      );
    };
    at(0, -40, tricorn, -5);
  },
} satisfies Drawing;
