import type { Drawing } from '../drawing.ts';

const [TAN, EAR, WHITE, SHIRT] = ['#e9a85c', '#8a4f2a', '#fffaf0', '#ff7a3d'];

export default {
  eyes: { x: 28, y: -10, width: 15, height: 18, pupil: 12, lid: '#cf8a3f', iris: '#8a4f2a' },
  brows: { y: -36, colour: EAR, length: 7, thickness: 7 },
  mouth: { y: 35, width: 1, smile: 'open', height: 0.9, teeth: 'fangs' },
  arms: { sleeve: SHIRT, cuff: WHITE, skin: WHITE, pads: '#ff9db0', kind: 'paw', shoulder: 54, thickness: 23 },
  back: ({ shape, patch }) =>
    shape(
      'M60 160Q122 140 112 66Q88 84 90 108Q84 124 60 126Z',
      TAN,
      () => patch('M80 60H130V96L108 90L100 100L80 92Z', WHITE),
      0.6,
    ),
  body: ({ torso, line }) => torso('average', SHIRT, () => line('M-80 112H80M-80 140H80', WHITE, 11)),
  collar({ tube, flat }) {
    tube('M-38 58Q0 88 38 58', '#2f86ee', 8);
    flat('M-8 84a5 5 0 1 0-6 5a5 5 0 1 0 6 5H8a5 5 0 1 0 6-5a5 5 0 1 0-6-5Z', '#ffc94d', 2.8);
  },
  head({ shape, patch, mirrored, dots }) {
    shape('M0-62C40-62 62-38 64-2C72 44 42 68 0 68C-42 68-72 44-64-2C-62-38-40-62 0-62Z', TAN, () => {
      patch('M-7-64H7Q8-14 20 4C62 12 56 70 0 70C-56 70-62 12-20 4Q-8-14-7-64Z', WHITE);
      mirrored(() => dots('#cf8a3f', 1.8, [26, 24], [33, 20], [33, 28]));
    });
    mirrored(() => shape('M40-56C74-66 96-20 96 14C96 44 64 44 62 14Q60-28 40-56Z', EAR, null, 0.8));
  },
  hat({ at, shape, patch, line, flat }) {
    const cap = () => {
      line('M0-22V-36');
      flat('M0-36Q-14-48-28-38Q-14-30 0-36Q14-44 28-36Q14-26 0-36Z', '#ff5a6b', 2.8);
      shape(
        'M-31 2C-30-32 30-32 31 2Q0-4-31 2Z',
        '#2f86ee',
        () => patch('M0-26Q-14-14-12 4H12Q14-14 0-26Z', '#ffd23f'),
        0.5,
      );
    };
    at(0, -58, cap, -7);
  },
  nose({ flat, line }) {
    line('M0 26V36');
    flat('M-14 12Q0 5 14 12Q12 26 0 27Q-12 26-14 12Z', '#3d3457', 2.6);
    line('M-6 13h6', '#fff', 2.6);
  },
} satisfies Drawing;
