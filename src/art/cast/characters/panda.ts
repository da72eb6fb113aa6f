import type { Drawing } from '../drawing.ts';

const [BLACK, RED, GOLD] = ['#463a58', '#e8434e', '#ffc94d'];

export default {
  eyes: { x: 32, y: 0, width: 15, height: 16, pupil: 11, lid: '#8777a3', droop: 0.26, closed: '#fff' },
  brows: { y: -37, colour: BLACK, length: 8, thickness: 8 },
  mouth: { y: 36, width: 0.85, teeth: 'flat' },
  arms: { sleeve: RED, cuff: GOLD, skin: BLACK, pads: '#ffb3c6', kind: 'paw', shoulder: 64, thickness: 29 },
  back({ tube, flat, line }) {
    tube('M84 150L108 14', '#8fd14a', 7);
    line('M98 48l8 2M91 88l8 2', '#3f8f2c', 3);
    flat('M108 18Q96-10 112-30Q122-4 108 18Z', '#5cb83c');
    flat('M104 38Q110 16 127 16Q125 38 104 38Z', '#74d24c');
  },
  body({ torso, line, tube }) {
    torso('broad', RED, () => {
      line('M0 60V300');
      tube('M-12 88H12M-12 112H12M-12 136H12M-12 160H12', GOLD, 2.5);
    });
  },
  head({ shape, patch, oval, mirrored, at, blush }) {
    mirrored(() => shape(oval(56, -50, 24), BLACK, () => patch(oval(56, -48, 11), '#6b5d82')));
    shape('M0-62C48-62 72-32 78 4C88 48 50 68 0 68C-50 68-88 48-78 4C-72-32-48-62 0-62Z', '#fffdf8', () => {
      mirrored(() => at(34, 1, () => patch(oval(0, 0, 22, 28), BLACK), -28));
      blush(56, 35);
    });
  },
  hat({ at, shape, line }) {
    const pleats = () => line('M-2-32Q-8-24-13-20M1-32V-20M4-32Q10-24 14-21', '#d3a468', 2.4);
    const bun = () => {
      shape('M-24-2C-32-22-10-28-4-36Q0-42 5-36C12-28 32-22 24-2Q0 6-24-2Z', '#fff0d2', pleats, 0.5);
      line('M-13-44q-6-7 0-13M14-45q6-7 0-13', '#ffffffd9', 3);
    };
    at(4, -58, bun, 7);
  },
  nose({ flat, line }) {
    flat('M-10 17Q0 13 10 17Q8 26 0 27Q-8 26-10 17Z', BLACK, 2.5);
    line('M-4 18h4', '#fff', 2);
  },
} satisfies Drawing;
