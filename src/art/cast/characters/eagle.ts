import type { Drawing } from '../drawing.ts';

const [WHITE, LEATHER, BEAK] = ['#fffdf8', '#8a4f2a', '#ffc12e'];
const HEAD =
  'M0-62C42-62 64-36 66-2Q68 22 80 42L62 40L64 62L44 54L38 76L18 64L0 82L-18 64L-38 76L-44 54L-64 62L-62 40L-80 42Q-68 22-66-2C-64-36-42-62 0-62Z';

export default {
  eyes: { x: 31, y: -4, width: 16, height: 15, pupil: 10.5, lid: '#d8d2ea', iris: '#ffb52e', droop: 0.2 },
  brows: { y: -25, colour: '#6a6d8c', length: 19, thickness: 'bushy' },
  mouth: { y: 33, width: 0.82, height: 0.85, beak: '#eb9a12' },
  arms: { sleeve: LEATHER, cuff: '#fff0d2', skin: '#5e3a26', kind: 'paw', shoulder: 57, thickness: 26 },
  back: ({ shape }) =>
    shape('M30 56Q80 60 96 34Q110 22 128 34L116 44L126 56Q108 52 100 66Q80 84 30 76Z', '#e8434e', null, 0.5),
  body({ torso, line, flat, star }) {
    torso('average', LEATHER, () => {
      line('M0 80V310', '#ffc94d', 3.4);
      flat('M-40 106h28l-6 8h-16Z', '#ffc94d', 2.4);
      star(26, 110, 8, '#fff0d2');
    });
  },
  collar: ({ shape }) => shape('M-56 48H56Q66 84 30 92Q8 96 0 84Q-8 96-30 92Q-66 84-56 48Z', '#f0d3a0', null, 0.6),
  head: ({ shape, line, mirrored }) =>
    shape(HEAD, WHITE, () => mirrored(() => line('M50 24q2 8 7 12M34 44l3 9', '#c9c2e0', 3))),
  hat({ shape, mirrored, flat, oval, line }) {
    shape('M-63-22C-62-82 62-82 63-22Q54-42 0-44Q-54-42-63-22Z', LEATHER, null, 0.6);
    line('M-54-48Q0-68 54-48', '#3d3457', 8);
    mirrored(() => {
      flat(oval(21, -59, 19, 15), '#ffc94d');
      flat(oval(21, -59, 13, 9.5), '#8fe3ff', 2.4);
    });
    line('M-27-58l6-5M15-58l6-5', '#fff', 2.6);
  },
  nose({ shape, dots }) {
    shape(
      'M0 0C14 0 20 16 26 28Q12 30 8 38Q4 48 0 50Q-4 48-8 38Q-12 30-26 28C-20 16-14 0 0 0Z',
      BEAK,
      () => dots('#a8601f', 2, [-7, 15], [7, 15]),
      0.5,
    );
  },
} satisfies Drawing;
