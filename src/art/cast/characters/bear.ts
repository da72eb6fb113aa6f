import type { Drawing } from '../drawing.ts';

const [FUR, MUZZLE, HONEY, SHIRT] = ['#b5723c', '#ffdfae', '#ffc12e', '#3f9a5c'];

export default {
  eyes: { x: 33, y: -6, width: 14, height: 16, pupil: 10.5, lid: '#96582a', hasLashes: true },
  brows: { y: -29, colour: '#63371a', length: 9, thickness: 6.5 },
  mouth: { y: 37, width: 0.82, teeth: 'flat' },
  arms: { sleeve: SHIRT, cuff: '#fff0d2', skin: FUR, pads: MUZZLE, kind: 'paw', shoulder: 64, thickness: 29 },
  body({ torso, line, flat, mirrored }) {
    torso('broad', SHIRT, () => {
      line('M-48 0V310M-16 0V310M16 0V310M48 0V310M-99 92H99M-99 124H99M-99 156H99', '#0f4a3059', 13);
      mirrored(() => flat('M0 72L22 92L46 56H0Z', '#fff0d2'));
    });
  },
  head({ shape, patch, oval, mirrored, blush }) {
    mirrored(() => shape(oval(58, -48, 23), FUR, () => patch(oval(57, -46, 12), MUZZLE), 0.7));
    shape('M0-60C46-60 70-34 76 2C88 46 50 68 0 68C-50 68-88 46-76 2C-70-34-46-60 0-60Z', FUR, () => {
      patch('M0 4C30 4 40 24 40 40C40 60 20 66 0 66C-20 66-40 60-40 40C-40 24-30 4 0 4Z', MUZZLE);
      blush(56, 24, '#ff6a6a80');
    });
  },
  hat({ at, shape, flat, oval, line }) {
    flat('M-34-58H28V-50q0 8-7 8t-7-6q-4-4-7 2v6q-1 8-7 8t-7-8q0-10-8-8q-14 4-19-10Z', HONEY, 3);
    at(
      -3,
      -58,
      () =>
        shape(
          'M-26 0C-44-22-28-42 0-42C28-42 44-22 26 0Z',
          '#6f8fe8',
          () => line('M-40-22Q0-14 40-22', '#fff', 6),
          0.6,
        ),
      -4,
    );
    at(-3, -58, () => flat('M-29-7H29q8 4 0 9H-29q-8-5 0-9Z', '#9db4f5'), -4);
    at(52, -94, () => {
      flat(oval(-3, -10, 5, 7) + oval(6, -9, 5, 6), '#e6f6ff', 2.2);
      shape(oval(0, 0, 12, 9), HONEY, () => line('M-1-9V9M7-9V9', '#2a1636', 3.4), 0.2);
    });
  },
  nose({ flat, line }) {
    flat('M-13 14Q0 8 13 14Q10 27 0 28Q-10 27-13 14Z', '#4a2c1c', 2.6);
    line('M-6 15h5', '#fff', 2.4);
  },
} satisfies Drawing;
