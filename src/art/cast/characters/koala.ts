import type { Drawing } from '../drawing.ts';

const [GREY, FLUFF, PYJAMAS, CAP] = ['#b4b8cc', '#fff3f6', '#ffa9c9', '#6f7fe8'];
const EAR = 'M46-34C50-70 96-76 104-42L110-34L104-28L108-16L99-14L98-2L88-5C76 6 56 0 46-34Z';

export default {
  eyes: { x: 36, y: 2, width: 14, height: 15, pupil: 10, lid: '#9296b3', droop: 0.4 },
  brows: { y: -21, colour: '#6a6d8c', length: 9, thickness: 6 },
  mouth: { y: 45, width: 0.7, height: 0.66, teeth: 'flat' },
  arms: { sleeve: PYJAMAS, cuff: '#fff', skin: GREY, pads: '#6a6d8c', kind: 'paw', shoulder: 55, thickness: 25 },
  body({ torso, line, dots, mirrored, flat }) {
    torso('average', PYJAMAS, () => {
      line('M-42 0V310M-20 0V310M20 0V310M42 0V310', '#fff', 8);
      line('M0 70V310', '#2a1636', 3);
      dots(CAP, 4, [7, 104], [7, 128]);
      mirrored(() => flat('M0 72Q14 98 32 84Q42 72 40 54H0Z', '#fff'));
    });
  },
  head({ shape, patch, oval, mirrored, blush }) {
    mirrored(() => shape(EAR, GREY, () => patch('M64-26C62-54 88-58 92-38L86-34L92-26L84-24L85-15Z', FLUFF), 0.7));
    shape('M0-56C44-56 68-30 72 6C78 46 44 68 0 68C-44 68-78 46-72 6C-68-30-44-56 0-56Z', GREY, () => {
      patch(oval(0, 62, 36, 26), FLUFF);
      blush(50, 31);
    });
  },
  hat({ at, shape, star, oval }) {
    at(0, -48, () => {
      shape(
        'M-42 0C-40-48 0-70 34-58Q56-50 60-30Q44-42 32-36Q42-20 42 0Z',
        CAP,
        () => {
          star(-14, -26, 8, '#ffe9a0');
          star(14, -44, 6, '#ffe9a0');
        },
        0.7,
      );
      shape(oval(61, -27, 10), '#fff', null, 0.3);
      shape('M-46-6Q0-18 46-6V8Q0-4-46 8Z', '#fff', null, 0.4);
    });
  },
  nose: ({ shape }) =>
    shape('M0-8C13-8 16 12 16 22C16 34 8 37 0 37C-8 37-16 34-16 22C-16 12-13-8 0-8Z', '#4d4468', null, 0.55),
} satisfies Drawing;
