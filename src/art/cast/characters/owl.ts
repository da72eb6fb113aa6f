import type { Drawing } from '../drawing.ts';

const [BROWN, CREAM, GOLD] = ['#a86a3e', '#ffeccb', '#ffc94d'];
const HEAD =
  'M0-56Q26-57 42-52Q58-72 80-76Q78-64 72-58L80-56Q76-42 68-34C88 10 76 62 0 64C-76 62-88 10-68-34Q-76-42-80-56L-72-58Q-78-64-80-76Q-58-72-42-52Q-26-57 0-56Z';

export default {
  eyes: { x: 31, y: -2, width: 20, height: 20, pupil: 13.5, lid: '#d9ac74', iris: '#ffb52e', droop: 0.22 },
  brows: { y: -36, colour: '#fff', length: 21, thickness: 'bushy' },
  mouth: { y: 35, width: 0.52, height: 0.72, beak: '#e8861c' },
  arms: { sleeve: '#8d5430', skin: '#b97a48', kind: 'paw', shoulder: 58, thickness: 25 },
  body({ torso, patch, oval, line, mirrored, flat }) {
    torso('average', BROWN, () => {
      patch(oval(0, 180, 44, 140), CREAM);
      line('M-20 100q7 9 14 0M6 100q7 9 14 0M-7 118q7 9 14 0M-20 136q7 9 14 0M6 136q7 9 14 0', '#c9925a', 3);
      mirrored(() => flat('M30 44Q26 120 16 170V310H60V110Q44 80 48 44Z', '#2c8f8f'));
    });
  },
  collar({ at, mirrored, flat, oval }) {
    at(0, 73, () => {
      mirrored(() => flat('M0 0L24-11Q29 0 24 12Z', '#b82f80'));
      flat(oval(0, 0, 6), '#de5aa6');
    });
  },
  head({ shape, patch, blush }) {
    shape(HEAD, BROWN, () => {
      patch('M0-16C-14-48-68-40-67 4C-66 42-26 56 0 56C26 56 66 42 67 4C68-40 14-48 0-16Z', CREAM);
      blush(48, 33);
    });
  },
  hat({ at, shape, flat, line }) {
    const mortarboard = () => {
      shape('M-26-18H26V0Q0 8-26 0Z', '#3d3457', null, 0.4);
      shape('M0-36L50-22L0-8L-50-22Z', '#52476b', null, 0.3);
      line('M0-23L-36-17V-4', GOLD, 3);
      flat('M-36-6L-41 8H-31Z', GOLD, 2.4);
    };
    at(0, -55, mortarboard, 5);
  },
  nose({ mirrored, line, oval, flat }) {
    mirrored(() => {
      line(oval(31, -2, 26), '#2a1636', 7);
      line(oval(31, -2, 26), GOLD, 3);
    });
    flat('M-11 18Q0 8 11 18Q9 32 0 41Q-9 32-11 18Z', '#ffab2e');
  },
} satisfies Drawing;
