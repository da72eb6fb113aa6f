import type { Drawing } from '../drawing.ts';
import { personFeatures, personHead } from '../person.ts';

const [SKIN, HAIR, TUNIC] = ['#ffe3c9', '#ffd95e', '#3fae5c'];

export default {
  ...personFeatures('#f0b894', '#c98a1c', '#2f9fe8'),
  arms: { sleeve: TUNIC, cuff: '#8a4f2a', skin: SKIN, kind: 'hand', shoulder: 49, thickness: 21 },
  body({ torso, tube, flat }) {
    torso('slim', TUNIC, () => {
      tube('M44 60L-54 160', '#8a4f2a', 9);
      flat('M-12 104l12-4l6 12l-12 6Z', '#ffc94d', 2.6);
    });
  },
  collar: ({ shape }) => shape('M-44 50H44L50 78L28 74L20 92L0 80L-20 92L-28 74L-50 78Z', '#a8e06a', null, 0.4),
  head(pen) {
    const { shape, mirrored, line } = pen;
    personHead(pen, SKIN);
    mirrored(() =>
      shape('M60-4Q80-8 104-26Q98 20 60 28Q64 12 60-4Z', SKIN, () => line('M70 12Q84 6 92-10', '#f0b894', 3.4), 0.4),
    );
    shape(
      'M-62 6C-86-82 86-82 62 6Q54-10 52-26Q36-22 26-38Q6-22-24-24L-16-36Q-34-22-52-22Q-54-8-62 6Z',
      HAIR,
      null,
      0.6,
    );
  },
  hat({ at, shape, line }) {
    const cap = () => {
      shape('M22-10Q26-52 62-66Q66-28 22-10Z', '#ff5a6b', () => line('M24-12Q42-34 58-60', '#b82f4d', 2.4), 0.3);
      shape('M-54 2C-44-30-24-52-2-56C22-48 44-26 54 2Z', TUNIC, null, 0.7);
      shape('M-66 6Q-30-14 10-12Q44-14 58-22L60 6Q0-4-66 6Z', '#2c8a48', null, 0.4);
    };
    at(0, -48, cap, -6);
  },
} satisfies Drawing;
