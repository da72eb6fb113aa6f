import type { Drawing } from '../drawing.ts';

const [NAVY, SCARF, STRIPE] = ['#3c5290', '#ffd23f', '#ff6a4d'];

export default {
  eyes: { x: 25, y: 4, width: 15, height: 18, pupil: 11.5, lid: '#d8e2f8' },
  brows: { y: -22, colour: '#2a1636', length: 10, thickness: 5 },
  mouth: { y: 37, width: 0.62, height: 0.75, beak: '#f07a12' },
  arms: { sleeve: NAVY, skin: '#4a63a8', kind: 'flipper', shoulder: 55, thickness: 23 },
  body: ({ torso, patch, oval }) => torso('average', NAVY, () => patch(oval(0, 170, 46, 110), '#fff')),
  collar({ shape, line }) {
    shape('M22 66L50 62L60 118L32 122Z', SCARF, () => line('M20 92L60 86M20 110L66 104', STRIPE, 8), 0.4);
    shape(
      'M-54 46Q0 72 54 46Q62 58 54 70Q0 96-54 70Q-62 58-54 46Z',
      SCARF,
      () => line('M-36 50L-40 90M-10 56V92M16 56L18 92M40 50L44 90', STRIPE, 9),
      0.5,
    );
  },
  head({ shape, patch, blush }) {
    shape('M0-62C44-62 66-28 69 10C72 48 42 64 0 64C-42 64-72 48-69 10C-66-28-44-62 0-62Z', NAVY, () => {
      patch('M0-12C-10-46-56-42-57 10C-60 46-30 62 0 62C30 62 60 46 57 10C56-42 10-46 0-12Z', '#fff');
      blush(44, 31, '#ff7d9cbf');
    });
  },
  hat({ at, shape, oval, line }) {
    const beanie = () => {
      shape(oval(6, -50, 14), '#fff', null, 0.4);
      shape(
        'M-48 0C-46-54 46-54 48 0Z',
        '#35c4d8',
        () => line('M-40-18l10-8l10 8l10-8l10 8l10-8l10 8l10-8l10 8', '#fff'),
        0.7,
      );
      shape('M-54-4Q0-20 54-4L55 10Q0-6-55 10Z', '#fff', null, 0.4);
    };
    at(0, -46, beanie, 5);
  },
  nose({ flat, line }) {
    flat('M-17 29Q0 12 17 29Q8 38 0 40Q-8 38-17 29Z', '#ff9a26');
    line('M-6 25q4-3 8-2', '#ffe0a0', 2.4);
  },
} satisfies Drawing;
