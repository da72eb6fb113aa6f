import type { Drawing } from '../drawing.ts';

const [ORANGE, STRIPE, WHITE, JACKET] = ['#ff9a2e', '#4a2a35', '#fffaf0', '#1f8fa8'];
const HEAD =
  'M0-58C44-58 68-36 73-4L86 12L77 17L86 32L72 34C60 58 34 68 0 68C-34 68-60 58-72 34L-86 32L-77 17L-86 12L-73-4C-68-36-44-58 0-58Z';

export default {
  eyes: {
    x: 31,
    y: -5,
    width: 16,
    height: 16,
    pupil: 11,
    lid: '#e67d14',
    iris: '#9be04a',
    droop: 0.16,
    hasLashes: true,
  },
  brows: { y: -28, colour: STRIPE, length: 12, thickness: 6 },
  mouth: { y: 36, width: 0.95, teeth: 'fangs' },
  arms: { sleeve: JACKET, cuff: WHITE, skin: ORANGE, pads: '#ffd0c0', kind: 'paw', shoulder: 56, thickness: 25 },
  back({ tube, line }) {
    tube('M-56 160C-116 150-96 100-112 66', ORANGE, 15);
    line('M-112 66l1 2M-110 96l10-3M-103 126l10 4', STRIPE, 8);
  },
  body({ torso, line, flat }) {
    torso('average', JACKET, () => {
      line('M-70 92L0 118L70 92', WHITE, 11);
      line('M-70 107L0 133L70 107', '#ffc94d', 5);
      line('M0 70V310', '#2a1636', 3);
      flat('M-3 84h6v13h-6Z', '#dfe3f5', 2.4);
    });
  },
  head({ shape, patch, oval, mirrored }) {
    mirrored(() => shape(oval(55, -52, 21), ORANGE, () => patch(oval(54, -49, 11), '#ffd0c0'), 0.6));
    shape(HEAD, ORANGE, () => {
      patch('M-100 26Q-60 24-34 26Q-24 8 0 12Q24 8 34 26Q60 24 100 26V80H-100Z', WHITE);
      mirrored(() => patch('M78-22L52-13L80-8ZM88 2L52 11L88 15ZM80 30L50 33L72 42Z', STRIPE));
      patch('M-4-62H4V-54L24-51L4-46V-42L17-39L3-35L0-22L-3-35L-17-39L-4-42V-46L-24-51L-4-54Z', STRIPE);
    });
  },
  nose({ flat, line }) {
    line('M0 24V36', '#2a1636', 3);
    flat('M-11 14Q0 10 11 14Q6 25 0 26Q-6 25-11 14Z', '#ff7d9c', 2.8);
  },
} satisfies Drawing;
