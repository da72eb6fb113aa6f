import type { Drawing } from '../drawing.ts';

const [FUR, CREAM, PINK, JUMPER] = ['#f2a74e', '#fff4df', '#ffb0b8', '#5fc6e8'];

export default {
  eyes: { x: 30, y: -8, width: 15, height: 17, pupil: 12, lid: '#dd8c33' },
  brows: { y: -33, colour: '#a8601f', length: 7, thickness: 6 },
  mouth: { y: 26, width: 0.78, teeth: 'buck' },
  arms: { sleeve: JUMPER, cuff: '#fff', skin: PINK, kind: 'hand', shoulder: 56, thickness: 23 },
  body({ torso, line }) {
    torso('average', JUMPER, () => {
      line('M-70 108l14-12l14 12l14-12l14 12l14-12l14 12l14-12l14 12l14-12l14 12', '#fff', 6);
      line('M-80 128H80', '#ff8fb4', 8);
    });
  },
  head({ shape, patch, oval, mirrored, blush, line }) {
    mirrored(() => shape(oval(50, -54, 19, 21), FUR, () => patch(oval(49, -52, 10, 12), PINK), 0.6));
    shape('M0-58C38-58 58-38 64-8C98 8 92 64 40 64Q0 72-40 64C-92 64-98 8-64-8C-58-38-38-58 0-58Z', FUR, () => {
      patch('M-100 16Q-52 0-16 12Q-8-24 0-44Q8-24 16 12Q52 0 100 16V80H-100Z', CREAM);
      blush(56, 30, '#ff7d9cb3');
    });
    mirrored(() => line('M72 22l26-6M74 33l26 3', '#2a1636', 2.4));
  },
  hat({ at, flat, oval, dots }) {
    at(-16, -64, () => {
      for (let angle = 0; angle < 360; angle += 40) at(0, 0, () => flat(oval(0, -16, 6.5, 10), '#ffd23f', 2.6), angle);
      flat(oval(0, 0, 11), '#8a4b22');
      dots('#d99a55', 1.7, [-4, -2], [3, -4], [1, 4]);
    });
  },
  nose: ({ flat }) => flat('M-8 12Q0 8 8 12Q5 20 0 21Q-5 20-8 12Z', '#ff7d9c', 2.6),
} satisfies Drawing;
