import type { Drawing } from '../drawing.ts';

const [SKIN, SHELL, PLATE, CAP] = ['#7fd6b4', '#a8733c', '#ffe7a3', '#ff8a4d'];

export default {
  eyes: { x: 27, y: 0, width: 16, height: 18, pupil: 11, lid: '#54b896', droop: 0.3 },
  brows: { y: -26, colour: '#fff', length: 12, thickness: 'bushy' },
  mouth: { y: 37, width: 1.15, height: 0.8 },
  arms: { sleeve: SKIN, skin: '#93e3c3', kind: 'paw', shoulder: 52, thickness: 25 },
  back({ shape, line, mirrored }) {
    shape('M0 6C70 6 104 60 104 150V300H-104V150C-104 60-70 6 0 6Z', SHELL, () => {
      mirrored(() =>
        line('M52 10L60 46L92 56M60 46L50 70M104 104L80 96L60 110M80 96L92 56M104 150H80', '#6b4220', 3.6),
      );
    });
  },
  body({ torso, flat, line, oval }) {
    torso('slim', SKIN, () => {
      flat(oval(0, 170, 46, 106), PLATE);
      line('M0 66V280M-36 104Q0 112 36 104M-44 134Q0 142 44 134', '#d9a94d', 3);
    });
  },
  head({ shape, dots, blush }) {
    shape('M0-60C38-60 58-34 62-2C78 40 50 66 0 66C-50 66-78 40-62-2C-58-34-38-60 0-60Z', SKIN, () => {
      dots('#54b896', 4, [-54, 8], [56, 6], [-48, -24]);
      blush(48, 30);
    });
  },
  hat({ at, shape, flat }) {
    const bucket = () => {
      shape('M-40 0L-33-32Q0-44 33-32L40 0Z', CAP, () => flat('M-50-14Q0-22 50-14V4H-50Z', '#fff0d2', 2.8), 0.6);
      shape('M-42-5Q0-14 42-5L62 12Q0-2-62 12Z', CAP, null, 0.4);
    };
    at(0, -48, bucket, -6);
  },
  nose: ({ dots }) => dots('#2f8a6e', 2.6, [-6, 24], [6, 24]),
} satisfies Drawing;
