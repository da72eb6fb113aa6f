import type { Drawing } from '../drawing.ts';

const [BLUE, TEAL, GREEN, GOLD] = ['#2f6fe8', '#1fc2c2', '#2fa866', '#ffc94d'];

export default {
  eyes: { x: 26, y: 0, width: 15, height: 17, pupil: 11, lid: '#b98cff', iris: TEAL, droop: 0.3, hasLashes: true },
  brows: { y: -29, colour: '#16307a', length: 11, thickness: 4.5 },
  mouth: { y: 34, width: 0.55, height: 0.72, beak: '#eb9a12' },
  arms: { sleeve: BLUE, cuff: GOLD, skin: TEAL, kind: 'flipper', shoulder: 48, thickness: 21 },
  back({ at, shape, patch, oval }) {
    const eyespot = () => {
      patch(oval(0, -92, 15, 18), GOLD);
      patch(oval(0, -90, 10, 12), TEAL);
      patch(oval(0, -88, 6, 7), '#16307a');
    };
    const feather = () => shape('M0 0C-20-40-44-110 0-122C44-110 20-40 0 0Z', GREEN, eyespot, 0.5);
    for (const angle of [100, 74, 48]) for (const side of [-1, 1]) at(0, 62, feather, side * angle);
  },
  body({ torso, line }) {
    torso('slim', BLUE, () =>
      line(
        'M-30 104q10 14 20 0q10 14 20 0q10 14 20 0M-20 122q10 14 20 0q10 14 20 0M-30 140q10 14 20 0q10 14 20 0q10 14 20 0',
        TEAL,
        3.4,
      ),
    );
  },
  collar({ flat, oval }) {
    for (const x of [-30, 30, -19, 19, -7, 7]) flat(oval(x, 82 - (x * x) / 56, 6.5), '#fff', 2.4);
  },
  head({ shape, patch, mirrored, blush }) {
    shape('M0-58C40-58 61-32 62 2C63 42 34 64 0 64C-34 64-63 42-62 2C-61-32-40-58 0-58Z', BLUE, () => {
      mirrored(() => patch('M6 8C4-26 40-28 62-18Q54-8 58 0C46 30 14 28 6 8Z', '#f2f8ff'));
      blush(42, 33, '#ff8fc7a6');
    });
  },
  hat({ at, line, flat, dots }) {
    const plume = () => {
      line('M0-8V-36');
      flat('M0-30C-16-44-8-58 0-58C8-58 16-44 0-30Z', TEAL, 3);
      dots(GOLD, 3.6, [0, -48]);
    };
    for (const angle of [-28, 28, 0]) at(0, -50, plume, angle);
  },
  nose: ({ flat }) => flat('M-13 25Q0 10 13 25Q6 36 0 42Q-6 36-13 25Z', GOLD),
} satisfies Drawing;
