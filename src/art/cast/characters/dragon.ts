import type { Drawing } from '../drawing.ts';

const [RED, GOLD, BELLY] = ['#f8603e', '#ffb52e', '#ffd98a'];

export default {
  eyes: { x: 30, y: -13, width: 17, height: 19, pupil: 12, lid: '#d8402e', iris: '#2fc98a', droop: 0.14 },
  brows: { y: -41, colour: '#8f1533', length: 14, thickness: 8 },
  mouth: { y: 37, width: 1.2, height: 0.9, teeth: 'fangs' },
  arms: { sleeve: RED, skin: '#ff7a52', pads: BELLY, kind: 'paw', shoulder: 55, thickness: 24 },
  back({ mirrored, shape, line }) {
    const ribs = () => line('M112 14Q96 60 104 98M112 14Q80 60 78 120', '#7a1a58', 3);
    mirrored(() => shape('M44 90Q58 34 112 14Q108 44 124 74Q106 70 104 98Q88 88 78 120Z', '#b82f80', ribs));
  },
  body({ torso, patch, oval, line }) {
    torso('average', RED, () => {
      patch(oval(0, 170, 40, 120), BELLY);
      line('M-30 100Q0 110 30 100M-36 120Q0 132 36 120M-39 142Q0 154 39 142', '#e0a043', 3);
    });
  },
  collar({ tube, flat, oval }) {
    tube('M-32 58Q0 96 32 58', '#ffc94d', 3);
    flat(oval(0, 86, 12), '#ffc94d');
    flat('M0 79l6 7l-6 7l-6-7Z', '#2fc98a', 2);
  },
  head({ shape, patch, oval, mirrored, line, flat, dots, blush }) {
    mirrored(() => {
      shape('M26-50Q34-84 62-98Q54-72 54-40Z', '#ffeab0', () => line('M34-68l22 6M42-82l16 5', '#d9a24a', 2.6), 0.5);
      shape('M58-28L92-34L82-16L94-6L78 4L84 16L60 18Z', GOLD, null, 0.5);
    });
    flat('M-14-54Q-14-72-4-82Q-2-72 4-70Q8-76 12-78Q18-64 14-54Z', GOLD, 3.8);
    shape('M0-60C42-60 64-36 66 0C80 40 52 68 0 68C-52 68-80 40-66 0C-64-36-42-60 0-60Z', RED, () => {
      patch(oval(0, 40, 56, 33), '#ffb27d');
      dots('#c9382a', 3, [0, -46], [-8, -37], [8, -37]);
      blush(56, 14, '#ffd98a80');
    });
  },
  nose({ mirrored, at, patch, oval, line }) {
    mirrored(() => {
      at(15, 19, () => patch(oval(0, 0, 4, 5.5), '#2a1636'), -25);
      line('M7 12q9-7 17 3', '#2a1636', 3);
    });
  },
} satisfies Drawing;
