import type { Drawing } from '../drawing.ts';

const [FUR, FACE, GOLD] = ['#4d4a6b', '#b9b0c9', '#ffc94d'];

export default {
  eyes: { x: 24, y: -10, width: 14, height: 14, pupil: 9.5, lid: '#8f86a8', iris: '#c9772e', droop: 0.18 },
  brows: { y: -29, colour: '#2f2a47', length: 15, thickness: 9 },
  mouth: { y: 39, width: 1.25, smile: 'smirk', height: 0.85, teeth: 'flat' },
  arms: { sleeve: FUR, cuff: GOLD, skin: '#8f86a8', kind: 'paw', shoulder: 70, thickness: 36 },
  body({ torso, flat, line, oval }) {
    torso('broad', FUR, () => {
      flat(oval(0, 160, 54, 96), '#8f86a8');
      flat('M-58 40H-28Q-10 96 70 124V310H-70V130Z', '#fffaf0');
      line('M-36 44Q-16 104 70 134', '#b82f80', 6);
    });
  },
  collar: ({ flat, oval }) => flat(oval(-40, 76, 9), GOLD),
  head({ shape, patch, oval, mirrored, flat }) {
    mirrored(() => shape(oval(70, 0, 12, 15), FACE, null, 0.4));
    shape('M0-80C26-78 60-52 66-10C84 40 56 70 0 70C-56 70-84 40-66-10C-60-52-26-78 0-80Z', FUR, () => {
      patch('M0-34C20-50 56-40 50-8Q48 2 44 6C72 30 54 68 0 68C-54 68-72 30-44 6Q-48 2-50-8C-56-40-20-50 0-34Z', FACE);
    });
    flat('M-10-76L-6-90L2-80L10-88L12-75', FUR, 3.6);
  },
  hat({ mirrored, at, flat }) {
    const leaf = () => flat('M0 0Q-11-10 0-25Q11-10 0 0Z', GOLD, 2.6);
    mirrored(() => {
      for (const [x, y, angle] of [
        [26, -50, -84],
        [26, -50, -34],
        [44, -42, -58],
        [44, -42, -8],
        [60, -28, -36],
        [60, -28, 14],
      ] as const)
        at(x, y, leaf, angle);
    });
  },
  nose({ flat, mirrored, at, patch, oval }) {
    flat('M0 8C10-2 28 8 22 20Q12 28 0 26Q-12 28-22 20C-28 8-10-2 0 8Z', '#8f86a8', 3);
    mirrored(() => at(11, 15, () => patch(oval(0, 0, 6, 4), '#2a1636'), -25));
  },
} satisfies Drawing;
