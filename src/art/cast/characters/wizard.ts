import type { Drawing } from '../drawing.ts';

const [BLUE, SKIN, GOLD, PALE_GOLD] = ['#2f86ee', '#ffd2a8', '#ffc94d', '#ffe9a0'];
const BEARD =
  'M-62 4Q-50 30-24 24Q0 16 24 24Q50 30 62 4Q76 34 60 54Q60 74 36 80Q26 98 4 104Q4 97-8 95Q-28 92-36 80Q-60 74-60 54Q-76 34-62 4Z';

export default {
  eyes: { x: 25, y: -5, width: 14, height: 15.5, pupil: 9.5, lid: '#f2b184' },
  brows: { y: -26, colour: '#fff', length: 15, thickness: 'bushy' },
  mouth: { y: 41, width: 0.85, teeth: 'flat' },
  arms: { sleeve: BLUE, cuff: GOLD, skin: SKIN, kind: 'hand', shoulder: 54, thickness: 27 },
  body({ torso, star }) {
    torso('average', BLUE, () => {
      star(-24, 116, 9, PALE_GOLD);
      star(28, 108, 7, PALE_GOLD);
    });
  },
  head({ shape, oval, mirrored, blush, line }) {
    mirrored(() => shape(oval(63, 2, 11, 14), SKIN, null, 0.4));
    shape(oval(0, 0, 62, 58), SKIN, () => blush(42, 15));
    shape(BEARD, '#fff', () => mirrored(() => line('M40 54q-2 12-10 18', '#c9c2e0', 3)));
  },
  hat({ at, shape, flat, star }) {
    at(0, -50, () => {
      shape('M-44 0C-34-30-22-60 12-72Q40-78 54-54Q34-62 28-50C30-32 38-16 44 0Z', BLUE, () => {
        flat('M-60-17Q0-6 60-17V14H-60Z', GOLD, 3);
        star(-2, -36, 11, PALE_GOLD);
      });
      shape('M-78 8Q-50-8 0-2Q50-8 78 8Q60 22 0 14Q-60 22-78 8Z', BLUE, null, 0.6);
    });
  },
  nose({ flat, mirrored, oval }) {
    mirrored(() => flat('M0 20Q22 12 34 26Q40 30 46 26Q40 42 20 36Q6 34 0 28Z', '#fff'));
    flat(oval(0, 15, 11, 9.5), '#ffab8a');
  },
} satisfies Drawing;
