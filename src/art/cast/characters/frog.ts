import type { Drawing } from '../drawing.ts';

const [GREEN, BELLY, YELLOW] = ['#74d24c', '#eaf8b4', '#ffcb3d'];

export default {
  eyes: { x: 38, y: -36, width: 20, height: 21, pupil: 12.5, lid: '#5cb83c' },
  brows: { y: -68, colour: '#2f7a2c', length: 13, thickness: 7 },
  mouth: { y: 16, width: 1.55, smile: 'open', height: 1.05 },
  arms: { sleeve: GREEN, skin: '#8fe060', kind: 'frog', shoulder: 48, thickness: 18 },
  body({ torso, patch, flat, tube, oval, mirrored, line }) {
    torso('slim', GREEN, () => {
      patch(oval(0, 104, 36, 60), BELLY);
      flat('M-34 98H34L40 150L80 156V310H-80V156L-40 150Z', YELLOW);
      line('M-14 112h28v12q-14 12-28 0Z', '#d99a1c', 2.6);
      mirrored(() => {
        tube('M26 100L32 46', YELLOW, 8);
        flat(oval(26, 105, 4.5), '#fff', 2.6);
      });
    });
  },
  head({ shape, patch, dots, blush, mirrored }) {
    shape('M-66-24C-76-74-14-84-8-42Q0-44 8-42C14-84 76-74 66-24C92-4 92 60 0 62C-92 60-92-4-66-24Z', GREEN, () => {
      patch('M-90 20Q0 44 90 20V80H-90Z', BELLY);
      mirrored(() => dots('#4aa635', 3.2, [70, 0], [62, -8]));
      blush(60, 16, '#ff7d9ccc');
    });
  },
  hat({ at, flat }) {
    const lily = () => {
      flat('M0 4Q-26 4-27-14Q-12-14 0 4Q12-14 27-14Q26 4 0 4Z', '#ff8fb4');
      flat('M0 4Q-19-6-15-26Q-2-20 0 4Q2-20 15-26Q19-6 0 4Z', '#ffb3cd');
      flat('M0 4Q-15-14 0-34Q15-14 0 4Z', '#ffe0ea');
    };
    at(0, -48, lily, -6, 0.95);
  },
  nose: ({ dots }) => dots('#2f7a2c', 2.6, [-7, -4], [7, -4]),
} satisfies Drawing;
