import type { Drawing } from '../drawing.ts';

const [BLUE, WHITE, SUIT] = ['#5aa5d9', '#f4fbff', '#2f3563'];

export default {
  eyes: { x: 37, y: -12, width: 15, height: 16, pupil: 10, lid: '#3f86bd', droop: 0.2 },
  brows: { y: -35, colour: '#234f80', length: 12, thickness: 6.5 },
  mouth: { y: 30, width: 1.55, smile: 'grin', height: 1.1, teeth: 'saw' },
  arms: { sleeve: SUIT, cuff: WHITE, skin: BLUE, kind: 'flipper', shoulder: 62, thickness: 27 },
  body({ torso, line, flat, mirrored }) {
    torso('broad', SUIT, () => {
      for (let x = -72; x < 80; x += 16) line(`M${x} 0V310`, '#ffffff30', 1.6);
      flat('M-34 50H34L0 150Z', WHITE);
      flat('M-8 70H8L5 82L12 120L0 140L-12 120L-5 82Z', '#ff5a6b', 2.8);
      mirrored(() => flat('M34 54L50 82L38 88L42 98L0 156Z', '#454c87', 2.8));
    });
  },
  head({ shape, patch, line, mirrored }) {
    shape('M-22-56Q-14-100 26-112Q14-86 26-56Z', BLUE, () => patch('M0-120H40V-92Q20-90 0-104Z', '#3f86bd'), 0.7);
    shape('M0-66C38-64 66-34 76 6C86 50 48 68 0 68C-48 68-86 50-76 6C-66-34-38-64 0-66Z', BLUE, () => {
      patch('M-90 34Q-50 18-22 14Q0 4 22 14Q50 18 90 34V80H-90Z', WHITE);
      mirrored(() => line('M60 2q4 7 2 14M68 2q4 8 2 17', '#234f80', 2.8));
    });
  },
  nose: ({ line }) => line('M-12 3l4 3M12 3l-4 3', '#234f80', 3.6),
} satisfies Drawing;
