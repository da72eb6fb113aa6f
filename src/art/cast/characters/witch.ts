import type { Drawing } from '../drawing.ts';
import { personFeatures, personHead } from '../person.ts';

const [SKIN, HAIR, PURPLE, GREEN] = ['#b5764a', '#33203f', '#7a4ad9', '#6fdc7b'];
const CURLS =
  'M0-60C50-64 76-44 76-22q20 10 10 30q16 16 0 32q6 24-20 26q-10 16-30 4H-36q-20 12-30-4q-26-2-20-26q-16-16 0-32q-10-20 10-30C-76-44-50-64 0-60Z';

export default {
  ...personFeatures('#8a5230', HAIR, '#6b3d1f', true),
  arms: { sleeve: PURPLE, cuff: GREEN, skin: SKIN, kind: 'hand', shoulder: 49, thickness: 22 },
  body({ torso, flat, line }) {
    torso('slim', PURPLE, () => {
      flat('M-22 60H22L14 310H-14Z', '#4a2a8f');
      line('M-12 96l24 12l-24 12l24 12M12 96l-24 12l24 12l-24 12', GREEN, 2.6);
    });
  },
  head(pen) {
    pen.shape(CURLS, '#4a2f5c');
    personHead(pen, SKIN);
    pen.shape(
      'M-64-8C-70-76 70-76 64-8Q52-14 48-28Q30-26 22-38Q0-28-14-38Q-28-26-46-28Q-50-14-64-8Z',
      '#4a2f5c',
      null,
      0.5,
    );
    pen.mirrored(() => pen.line(pen.oval(67, 32, 7), '#ffc94d', 3.2));
  },
  hat({ at, shape, flat }) {
    const hat = () => {
      shape(
        'M42 0C32-28 22-56-6-70Q-36-78-54-56Q-32-62-26-48C-28-30-36-16-42 0Z',
        PURPLE,
        () => flat('M-60-19Q0-8 60-19V14H-60Z', GREEN, 3),
        0.8,
      );
      flat('M-9-19H9V-2H-9Z', '#ffc94d', 2.8);
      shape('M-86 10Q-50-8 0-2Q50-8 86 10Q60 20 0 12Q-60 20-86 10Z', PURPLE, null, 0.5);
    };
    at(0, -53, hat, -4);
  },
} satisfies Drawing;
