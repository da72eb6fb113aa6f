import type { Drawing } from '../drawing.ts';

const [YELLOW, ORANGE, BOW] = ['#ffde4a', '#ff9a26', '#4aa8ff'];

export default {
  eyes: { x: 30, y: 4, width: 17, height: 20, pupil: 13, lid: '#f5c02e' },
  brows: { y: -24, colour: '#d98a12', length: 8, thickness: 5 },
  mouth: { y: 36, width: 0.58, height: 0.7, beak: '#f07a12' },
  arms: { sleeve: YELLOW, skin: '#ffd033', kind: 'flipper', shoulder: 50, thickness: 20 },
  body({ torso, patch, oval, shape }) {
    torso('slim', YELLOW, () => patch(oval(0, 124, 36, 52), '#fff3a8'));
    shape('M-74 124l18 14l18-16l20 18l18-16l18 16l20-18l18 16l18-14Q84 200 70 300H-70Q-84 200-74 124Z', '#fffaf0');
  },
  collar({ at, mirrored, flat, oval }) {
    at(0, 76, () => {
      mirrored(() => flat('M0 0Q18-18 28-10Q32 2 27 14Q16 18 0 0Z', BOW));
      flat(oval(0, 0, 6.5), '#8fd0ff');
    });
  },
  head({ shape, blush }) {
    shape(
      'M0-58C42-58 68-28 70 8L82 16L71 23L78 33L66 36C54 58 28 66 0 66C-28 66-54 58-66 36L-78 33L-71 23L-82 16L-70 8C-68-28-42-58 0-58Z',
      YELLOW,
      () => blush(50, 30, '#ff7d5ca6'),
    );
  },
  hat({ at, shape, dots, line }) {
    const speckles = () => {
      dots('#e3cfae', 3.4, [-20, -24], [-6, -36], [26, -16]);
      line('M14-48l-4 12l8 6', '#2a1636', 2.4);
    };
    at(
      4,
      -44,
      () => shape('M-52 2C-50-62 50-62 52 2L38-8L26 4L12-8L0 4L-12-8L-26 4L-38-8Z', '#fffaf0', speckles, 0.7),
      7,
    );
  },
  nose({ flat, line }) {
    flat('M-15 30Q0 14 15 30Q7 38 0 40Q-7 38-15 30Z', ORANGE);
    line('M-6 27q4-3 8-2', '#ffe0a0', 2.4);
  },
} satisfies Drawing;
