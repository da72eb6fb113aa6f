import type { Drawing } from '../drawing.ts';

const [GREY, MASK, PURPLE, RED] = ['#a3a2bb', '#3d3457', '#7a4ad9', '#ee3f52'];
const HEAD =
  'M0-56C42-56 64-36 70-8Q76 8 92 18L80 24L86 34C60 44 40 66 0 66C-40 66-60 44-86 34L-80 24L-92 18Q-76 8-70-8C-64-36-42-56 0-56Z';

export default {
  eyes: { x: 30, y: -3, width: 16, height: 17, pupil: 10.5, lid: '#7a6f99', droop: 0.16, closed: '#fff' },
  brows: { y: -32, colour: '#fff', length: 14, thickness: 'bushy' },
  mouth: { y: 36, width: 0.95, smile: 'smirk', teeth: 'fangs' },
  arms: { sleeve: PURPLE, skin: '#52476b', pads: '#d9b8d0', kind: 'paw', shoulder: 54, thickness: 23 },
  back({ shape, line }) {
    const rings = () => line('M70 36Q100 52 126 32M68 76Q100 90 134 72M62 104Q88 128 124 120', MASK, 17);
    shape('M50 160C110 160 132 100 118 56Q112 34 98 22C74 44 76 72 76 88Q72 108 50 112Z', GREY, rings);
  },
  body({ torso, line, mirrored, flat }) {
    torso('average', '#f6f1ff', () => {
      for (let y = 72; y < 250; y += 26) line(`M-90 ${y}Q0 ${y + 16} 90 ${y}`, MASK, 13);
      mirrored(() => flat('M26 40Q40 110 36 310H100V40Z', PURPLE));
    });
  },
  collar({ shape, dots }) {
    shape(
      'M-40 50Q0 70 40 50Q34 78-4 94Q-34 76-40 50Z',
      RED,
      () => dots('#fff', 2.5, [-14, 74], [4, 80], [18, 71]),
      0.5,
    );
  },
  head({ shape, patch, oval, mirrored, blush }) {
    mirrored(() =>
      shape('M28-48Q44-80 68-82Q80-56 66-24Z', GREY, () => patch('M42-44Q50-64 63-68Q69-52 62-34Z', MASK)),
    );
    shape(HEAD, GREY, () => {
      patch('M-100 14Q-50 0 0 6Q50 0 100 14V80H-100Z', '#fffaf4');
      mirrored(() => patch('M0-14C16-32 52-30 64-8Q70 8 78 16Q56 30 32 22Q14 16 0 4Z', MASK));
      patch(oval(0, 26, 20), '#fffaf4');
      blush(50, 36, '#ff7d9c73');
    });
  },
  hat({ at, flat, patch, shape, line }) {
    const card = () => {
      flat('M-10-16h20v30h-20Z', '#fff8e7', 3);
      patch('M0-11l5 7l-5 7l-5-7Z', RED);
    };
    const cap = () => {
      at(24, -28, card, 22);
      shape(
        'M-38 0C-44-36 30-44 38 0Z',
        PURPLE,
        () => line('M-2-32Q-14-18-14 0M-2-32Q14-18 16 0', '#5530b0', 2.5),
        0.6,
      );
      shape('M-50 6Q-44-8 0-7Q34-8 40 2Q4 0-22 8Q-42 13-50 6Z', '#5c35b8', null, 0.3);
    };
    at(2, -56, cap, -9);
  },
  nose({ flat, line }) {
    flat('M-10 15Q0 11 10 15Q8 25 0 26Q-8 25-10 15Z', MASK, 2.5);
    line('M-4 16h4', '#fff', 2);
  },
} satisfies Drawing;
