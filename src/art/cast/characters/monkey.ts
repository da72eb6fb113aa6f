import type { Drawing } from '../drawing.ts';

const [FUR, FACE, VEST, GOLD] = ['#9a5a32', '#ffd9a8', '#17b3a3', '#ffc94d'];

export default {
  eyes: { x: 23, y: -8, width: 15, height: 18, pupil: 11, lid: '#eab67c' },
  brows: { y: -33, colour: '#5e3018', length: 10, thickness: 5.5 },
  mouth: { y: 32, width: 1.25, smile: 'open', height: 0.95, teeth: 'flat' },
  arms: { sleeve: FUR, skin: FACE, kind: 'hand', shoulder: 50, thickness: 19 },
  back: ({ tube }) => tube('M50 170C110 160 118 110 100 84C88 66 112 46 122 66', FUR, 11),
  body({ torso, patch, oval, mirrored, flat, line }) {
    torso('slim', FUR, () => {
      patch(oval(0, 140, 34, 70), FACE);
      mirrored(() => {
        flat('M20 40Q16 110 30 150V310H56V120Q38 90 44 40Z', VEST);
        line('M26 60Q23 110 36 148', GOLD, 3.4);
      });
    });
  },
  head({ shape, patch, oval, mirrored, blush }) {
    mirrored(() => shape(oval(72, 0, 23, 24), FUR, () => patch(oval(73, 1, 13, 14), '#ffc09a'), 0.6));
    shape('M0-60C40-60 64-34 64 2C66 44 40 66 0 66C-40 66-66 44-64 2C-64-34-40-60 0-60Z', FUR, () => {
      patch(
        'M0-30C12-56 56-44 48-2Q46 6 46 10C70 34 44 66 0 66C-44 66-70 34-46 10Q-46 6-48-2C-56-44-12-56 0-30Z',
        FACE,
      );
      blush(42, 22);
    });
  },
  hat({ at, shape, line, flat }) {
    const fez = () => {
      shape('M-25 0L-19-36Q0-42 19-36L25 0Q0 7-25 0Z', '#e8434e', () => line('M-26-8Q0-1 26-8', GOLD, 4), 0.5);
      line('M0-39Q26-46 31-24', '#2a1636', 3);
      flat('M31-26L25-8H38Z', GOLD, 2.6);
    };
    at(10, -57, fez, 12);
  },
  nose: ({ line }) => line('M-7 16l2 3M7 16l-2 3', '#8a4b22', 4.4),
} satisfies Drawing;
