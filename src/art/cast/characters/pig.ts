import type { Drawing } from '../drawing.ts';

const [PINK, DEEP_PINK, WHITE, SCARF] = ['#ffb3bf', '#f7879e', '#fffdf8', '#3fb873'];

export default {
  eyes: { x: 34, y: -8, width: 14, height: 16, pupil: 10.5, lid: DEEP_PINK },
  brows: { y: -31, colour: '#c95577', length: 9, thickness: 5.5 },
  mouth: { y: 41, width: 0.9, height: 0.75, teeth: 'flat' },
  arms: { sleeve: WHITE, cuff: '#d9d2ee', skin: PINK, kind: 'paw', shoulder: 64, thickness: 28 },
  body({ torso, line, dots }) {
    torso('broad', WHITE, () => {
      line('M-26 70Q-30 110-26 300', '#b9b0d6', 3);
      dots('#463a58', 4, [-14, 112], [18, 112], [-14, 134], [18, 134]);
    });
  },
  collar({ shape, flat, oval }) {
    shape('M-46 52Q0 76 46 52L44 66Q0 90-44 66Z', SCARF, null, 0.4);
    flat('M4 78L-14 102L2 98L6 84L16 104L26 94Z', SCARF);
    flat(oval(4, 79, 7), '#6fdc9b');
  },
  head({ shape, patch, mirrored, blush }) {
    mirrored(() =>
      shape('M34-50Q62-78 88-64Q92-38 68-20Z', PINK, () => patch('M54-42Q68-62 80-57Q80-42 68-32Z', DEEP_PINK), 0.6),
    );
    shape('M0-58C46-58 72-30 77 8C82 50 46 68 0 68C-46 68-82 50-77 8C-72-30-46-58 0-58Z', PINK, () =>
      blush(54, 24, '#ff5f8a80'),
    );
  },
  hat({ at, shape, line }) {
    const toque = () => {
      const pleats = () => line('M-14-18v-14M2-18v-18M17-18v-14', '#c9c2e0', 2.6);
      shape('M-28-10V-24C-56-30-42-64-20-54C-14-74 16-74 22-54C44-64 56-30 28-24V-10Z', WHITE, pleats, 0.7);
      shape('M-31-14Q0-20 31-14V2Q0-4-31 2Z', WHITE, null, 0.4);
    };
    at(0, -52, toque, -6);
  },
  nose({ shape, patch, oval }) {
    shape(oval(0, 17, 24, 17), DEEP_PINK, () => patch(oval(-9, 17, 4, 6.5) + oval(9, 17, 4, 6.5), '#8f2a52'), 0.45);
  },
} satisfies Drawing;
