import type { Drawing } from '../drawing.ts';

const [WHITE, BROWN, MUZZLE, DRESS] = ['#fffaf0', '#9a5b35', '#ffc2b8', '#56b6f0'];

export default {
  eyes: { x: 29, y: -14, width: 15, height: 17, pupil: 11, lid: '#d9b79a', droop: 0.1, hasLashes: true },
  brows: { y: -39, colour: '#5e3520', length: 9, thickness: 5 },
  mouth: { y: 39, width: 1, height: 0.8, teeth: 'flat' },
  arms: { sleeve: WHITE, skin: '#7a5545', kind: 'paw', shoulder: 55, thickness: 24 },
  body({ torso, flat, within, line }) {
    const pinafore = 'M-42 44H-24L-22 96H22L24 44H42L50 310H-50Z';
    torso('average', WHITE, () => {
      flat(pinafore, DRESS);
      within(pinafore, () =>
        line('M-33 0V310M-11 0V310M11 0V310M33 0V310M-60 110H60M-60 132H60M-60 154H60', '#ffffff66', 9),
      );
    });
  },
  collar({ tube, shape, flat, oval }) {
    tube('M-36 58Q0 88 36 58', '#e8434e', 7);
    flat(oval(0, 101, 4.5), '#c98a1c', 2.6);
    shape('M-9 78Q0 72 9 78L15 99H-15Z', '#ffc94d', null, 0.3);
  },
  head({ shape, patch, oval, mirrored, at }) {
    mirrored(() => {
      shape('M28-52Q48-56 50-82Q70-62 50-38Z', '#ffe6a8', null, 0.4);
      at(76, -22, () => shape(oval(0, 0, 25, 14), BROWN, () => patch(oval(2, 1, 15, 7), MUZZLE), 0.5), 14);
    });
    shape('M0-60C40-60 60-40 62 0Q64 50 0 56Q-64 50-62 0C-60-40-40-60 0-60Z', WHITE, () => {
      patch('M12-70Q4-30 10-6Q30 22 70 8V-70ZM-70-16Q-50-14-54 10H-70Z', BROWN);
    });
    shape('M0 6C44 6 66 14 66 36C66 60 36 68 0 68C-36 68-66 60-66 36C-66 14-44 6 0 6Z', MUZZLE, null, 0.7);
  },
  hat({ at, flat, tube }) {
    at(-6, -80, () => {
      tube('M0 0Q6 12 4 22', '#3fa843', 3);
      for (const angle of [20, 110, 200, 290])
        at(0, 0, () => flat('M0 0C-20-12-8-28 0-18C8-28 20-12 0 0Z', '#5fd35a', 2.8), angle);
    });
  },
  nose: ({ mirrored, at, patch, oval }) => mirrored(() => at(22, 22, () => patch(oval(0, 0, 4.5, 6), '#c9667a'), -20)),
} satisfies Drawing;
