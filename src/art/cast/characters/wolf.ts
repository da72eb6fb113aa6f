import type { Drawing } from '../drawing.ts';

const [FUR, PALE, JACKET] = ['#7f93b8', '#f2f5ff', '#3a3350'];
const HEAD =
  'M-14-56L-12-72L0-62L10-76L16-56C46-52 62-34 66-10L90 6L76 12L88 28L70 30L74 44C50 50 32 70 0 70C-32 70-50 50-74 44L-70 30L-88 28L-76 12L-90 6L-66-10C-62-34-46-52-14-56Z';

export default {
  eyes: { x: 30, y: -8, width: 16, height: 15, pupil: 10.5, lid: '#63769e', iris: '#6fe0ff', droop: 0.22 },
  brows: { y: -31, colour: '#343f63', length: 15, thickness: 7.5 },
  mouth: { y: 39, width: 1.02, smile: 'smirk', height: 0.85, teeth: 'fangs' },
  arms: { sleeve: JACKET, cuff: '#5b5378', skin: FUR, pads: '#343f63', kind: 'paw', shoulder: 56, thickness: 25 },
  body({ torso, flat, mirrored, dots, patch }) {
    torso('average', JACKET, () => {
      flat('M-24 40H24L18 310H-18Z', '#e8434e');
      patch('M4 92L-9 114H-1L-5 132L10 108H2Z', '#ffe9a0');
      mirrored(() => {
        flat('M24 50L54 66L40 84L48 94L20 132Z', '#5b5378');
        dots('#dfe3f5', 2.8, [42, 69], [38, 96]);
      });
    });
  },
  head({ shape, patch, mirrored, line }) {
    mirrored(() =>
      shape('M24-48Q38-86 62-100Q78-62 64-20Z', FUR, () => patch('M40-46Q48-72 59-82Q66-58 60-36Z', '#f0c4d0'), 0.7),
    );
    shape(HEAD, FUR, () => {
      patch('M-100 14Q-60 0-30 12Q-12 10-8-14H8Q12 10 30 12Q60 0 100 14V80H-100Z', PALE);
      patch('M-12-60H12L0-28Z', '#63769e');
      line('M52-2l8 10M60-4l-9 12', '#f0c4d0', 2.6);
    });
    line('M65-60a7 7 0 1 1-1 12', '#ffc94d', 3.4);
  },
  nose({ flat, line }) {
    flat('M-13 15Q0 9 13 15Q9 29 0 30Q-9 29-13 15Z', '#2f2a47', 2.6);
    line('M-6 16h5', '#fff', 2.4);
  },
} satisfies Drawing;
