import type { Drawing } from '../drawing.ts';
import { personFeatures, personHead } from '../person.ts';

const [SKIN, HAIR, SUIT, ORANGE] = ['#8f5a38', '#2f2038', '#f4f6ff', '#ff8a3d'];

export default {
  ...personFeatures('#6b3f24', HAIR, '#4a2c1c'),
  arms: { sleeve: SUIT, cuff: ORANGE, skin: '#c9d3e8', kind: 'hand', shoulder: 62, thickness: 29 },
  body({ torso, flat, dots }) {
    torso('broad', SUIT, () => {
      flat('M-28 98H28V130H-28Z', '#4a5694');
      dots('#ff5a6b', 5, [-15, 114]);
      dots('#ffd23f', 5, [0, 114]);
      dots('#6fe0a0', 5, [15, 114]);
    });
  },
  head(pen) {
    const { shape, oval, flat, mirrored, line, patch, tube } = pen;
    line('M56-60L72-94');
    flat(oval(73, -97, 7), '#ff5a6b');
    mirrored(() => shape('M78-18H92Q100 4 92 26H78Z', ORANGE, null, 0.3));
    shape(oval(0, -2, 85, 81), SUIT, () => patch('M-12-90H12V-60H-12Z', ORANGE));
    flat(oval(0, 3, 73, 67), '#35407a');
    pen.within(oval(0, 3, 71, 65), () => {
      personHead(pen, SKIN);
      shape('M-66 0C-84-84 84-84 66 0Q54-8 52-28Q0-42-52-28Q-54-8-66 0Z', HAIR, null, 0.4);
    });
    line('M-58-20Q-48-46-24-54', '#ffffffb3', 6);
    tube('M-46 68Q0 88 46 68', ORANGE, 7);
  },
} satisfies Drawing;
