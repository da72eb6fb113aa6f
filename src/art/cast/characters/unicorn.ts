import type { Drawing } from '../drawing.ts';

const [WHITE, PINK, VIOLET, AQUA, GOLD] = ['#fdf8ff', '#ff8fc7', '#9b6bf0', '#6fe0e8', '#ffd45e'];

export default {
  eyes: { x: 29, y: -6, width: 16, height: 18, pupil: 12, lid: '#d9c2ff', iris: VIOLET, droop: 0.2, hasLashes: true },
  brows: { y: -31, colour: '#7a4ad9', length: 9, thickness: 4.5 },
  mouth: { y: 43, width: 0.8, height: 0.72, teeth: 'flat' },
  arms: { sleeve: '#43349a', cuff: GOLD, skin: '#d9c2ff', kind: 'paw', shoulder: 50, thickness: 22 },
  body({ torso, star, flat }) {
    torso('slim', '#43349a', () => {
      flat('M-26 44Q0 120 26 44Z', WHITE);
      star(-28, 112, 7, GOLD);
      star(26, 126, 6, GOLD);
    });
  },
  collar: ({ flat }) => flat('M4 80a12 12 0 1 0 8 18a10 10 0 0 1-8-18Z', GOLD, 2.8),
  head({ shape, patch, oval, mirrored, line, blush }) {
    shape(
      'M-20-66C40-96 92-56 86-6C84 20 104 30 98 58C94 84 62 92 50 76Q66 70 56 50L-58 40Q-84 42-88 22Q-74 22-76-8C-76-44-50-66-20-66Z',
      VIOLET,
      () => {
        line('M50-60Q84-30 74 4Q72 24 86 42Q92 64 70 78', PINK, 12);
        line('M62 0Q60 28 72 46M-66-30Q-64 16-74 30', AQUA, 8);
      },
    );
    mirrored(() =>
      shape('M32-50Q42-84 62-88Q72-62 56-34Z', WHITE, () => patch('M44-48Q50-70 58-74Q62-58 54-42Z', '#ffc2dd'), 0.5),
    );
    shape(
      'M0-60C40-60 62-36 61-2Q60 16 52 26C56 58 32 68 0 68C-32 68-56 58-52 26Q-60 16-61-2C-62-36-40-60 0-60Z',
      WHITE,
      () => {
        patch(oval(0, 48, 50, 28), '#ffd9ea');
        blush(46, 18);
      },
    );
    shape(
      'M24-58C0-78-54-70-60-24Q-48-40-32-40Q-12-38 0-48Q16-40 34-44Z',
      PINK,
      () => line('M6-60Q-30-64-48-42', '#ffd0e8', 5),
      0.6,
    );
    shape(
      'M-11-54L2-120L14-54Q2-47-11-54Z',
      GOLD,
      () => line('M-10-62L12-72M-7-80L9-88M-3-97L6-102', '#e09a1c', 3),
      0.4,
    );
  },
  nose: ({ line }) => line('M-16 30l3 3M16 30l-3 3', '#d9669c', 4.6),
} satisfies Drawing;
