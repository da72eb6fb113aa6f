import type { Drawing } from '../drawing.ts';

const [GREEN, DARK, BELLY, GOLD] = ['#3fae7a', '#23805c', '#e6f2a8', '#ffc94d'];

export default {
  eyes: { x: 29, y: -26, width: 15, height: 16, pupil: 10, lid: DARK, iris: '#ffb52e', droop: 0.2 },
  brows: { y: -47, colour: '#14523f', length: 14, thickness: 8 },
  mouth: { y: 30, width: 1.7, height: 1.15, teeth: 'saw' },
  arms: { sleeve: GREEN, skin: '#5cc792', kind: 'hand', shoulder: 46, thickness: 14 },
  back({ shape, flat }) {
    flat('M104 122l20-2l-10-16l13-10l-12-10l8-20l-19 4Z', '#ff8a4d');
    shape('M50 170C120 160 124 110 108 62C92 96 88 116 50 118Z', GREEN, null, 0.7);
    shape('M-50 44Q-92 70-94 150V300H94V150Q92 70 50 44Z', '#c92f4d');
  },
  body({ torso, patch, oval, line }) {
    torso('slim', GREEN, () => {
      patch(oval(0, 170, 36, 116), BELLY);
      line('M-28 106H28M-33 126H33M-35 146H35', '#b3c46a', 3);
    });
  },
  collar({ shape, mirrored, dots }) {
    mirrored(() =>
      shape(
        'M4 66L60 42Q84 58 72 76Q40 94 4 80Z',
        '#fff',
        () => dots('#2a1636', 2.8, [26, 78], [48, 76], [66, 64]),
        0.5,
      ),
    );
  },
  head({ shape, patch, mirrored }) {
    shape(
      'M0-66C34-66 56-54 58-16C84-8 86 24 78 42C68 64 36 70 0 70C-36 70-68 64-78 42C-86 24-84-8-58-16C-56-54-34-66 0-66Z',
      GREEN,
      () => {
        patch('M-90 26Q0 50 90 26V80H-90Z', BELLY);
        mirrored(() => patch('M86-4L62 4L88 10ZM88 14L68 19L86 25Z', DARK));
        patch('M-8-66H8L0-44Z', DARK);
      },
    );
  },
  hat({ at, shape, dots }) {
    at(
      4,
      -63,
      () =>
        shape('M-25 0L-31-34L-14-20L0-42L14-20L31-34L25 0Q0 6-25 0Z', GOLD, () => dots('#e8434e', 4, [0, -10]), 0.4),
      8,
    );
  },
  nose({ line, dots }) {
    line('M-34 0Q0-16 34 0', DARK, 3);
    dots('#14523f', 4.2, [-16, 7], [16, 7]);
  },
} satisfies Drawing;
