import type { Drawing } from '../drawing.ts';

const [PURPLE, PALE, HAT, GOLD] = ['#c06be0', '#ffd0f0', '#342b52', '#ffc94d'];

export default {
  eyes: { x: 30, y: 8, width: 18, height: 19, pupil: 12, lid: '#9d48c2', iris: '#ffd23f', droop: 0.24 },
  brows: { y: -22, colour: '#5e2380', length: 13, thickness: 6.5 },
  mouth: { y: 42, width: 0.78, smile: 'smirk', height: 0.72 },
  arms: { sleeve: PURPLE, skin: PURPLE, pads: PALE, kind: 'flipper', shoulder: 48, thickness: 21 },
  back({ mirrored, tube, dots }) {
    mirrored(() => {
      tube('M40 170C110 170 122 120 104 92C92 72 102 52 116 62', '#ab56d1', 16);
      dots(PALE, 3.2, [109, 132], [110, 114], [103, 98], [98, 82]);
    });
  },
  body({ torso, flat, mirrored, dots }) {
    torso('slim', PURPLE, () => {
      flat('M-24 50H24V310H-24Z', '#fff');
      mirrored(() => flat('M24 50Q20 100 0 124V310H54V120Q36 90 42 50Z', HAT));
      dots(GOLD, 3.4, [0, 134], [0, 150]);
    });
  },
  collar: ({ mirrored, flat }) => mirrored(() => flat('M0 78L22 68Q26 78 22 89Z', '#2fc9b0')),
  head({ shape, dots, blush }) {
    shape(
      'M0-72C52-72 78-40 74-2Q72 16 66 26C76 56 40 68 0 68C-40 68-76 56-66 26Q-72 16-74-2C-78-40-52-72 0-72Z',
      PURPLE,
      () => {
        dots('#dd9af2', 7, [48, -38], [-54, -26]);
        dots('#dd9af2', 4, [60, -22], [34, -50], [-44, -42]);
        blush(50, 38, '#ff8fc7b3');
      },
    );
  },
  hat({ at, shape, patch }) {
    const topHat = () => {
      shape('M-26 0L-30-48Q0-56 30-48L26 0Z', HAT, () => patch('M-40-18Q0-12 40-18V4H-40Z', '#2fc9b0'), 0.6);
      shape('M-46-6Q0 2 46-6Q44 9 0 10Q-44 9-46-6Z', HAT, null, 0.3);
    };
    at(-12, -68, topHat, -10);
  },
  nose({ line, oval }) {
    line('M52 18Q66 44 54 66', GOLD, 2.2);
    line(oval(30, 8, 24), '#2a1636', 7);
    line(oval(30, 8, 24), GOLD, 3);
  },
} satisfies Drawing;
