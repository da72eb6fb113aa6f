import { wave } from '../../../../art/maths.ts';
import { GOLD, PINK, RED, WHITE } from '../../../../art/scenery/colours.ts';
import type { Prop, Sprite } from '../../../../art/scenery/prop.ts';

const [HIDE, WATER] = ['#aab4e0', '#8fe0ff'];

const spray: Sprite = {
  name: 'spray',
  reach: 58,
  paint({ at, flat }) {
    for (const [x, y, angle] of [
      [3, -13, 15],
      [-9, -26, -15],
      [11, -34, 30],
      [29, -39, 80],
      [25, -22, 70],
      [45, -27, 130],
    ] as const)
      at(x, y, () => flat('M0 7Q-8-5 0-6Q8-5 0 7Z', WATER, 2.4), angle);
  },
  pose(clock) {
    const swell = 0.94 + 0.08 * wave(clock, 2.6);
    return { x: -70, y: -118, scaleX: swell, scaleY: swell };
  },
};

/** Seen from the side and in a saddlecloth, so that it is not taken for the elephant of the cards. */
export const bathingElephant: Prop = {
  height: 122,
  paint({ shape, flat, tube, line, patch, oval, dots }) {
    line('M62-62q13 8 10 28');
    flat('M-10-30V0H12V-30ZM24-30V0H44V-30Z', '#8f98cc');
    shape('M-30-76C-6-102 64-98 64-50L61 0H37L34-20Q18-15 3-20L0 0H-26Z', HIDE, null, 1.5);
    dots(WHITE, 3.2, [-20, -3], [-12, -3], [43, -3], [51, -3]);
    shape('M4-91Q26-95 45-84L48-44Q26-36 4-44Z', RED, () => line('M4-50Q26-42 48-50', GOLD, 5));
    flat('M26-78l8 10l-8 10l-8-10Z', GOLD, 2.4);
    const head =
      'M-30-102C-8-102 2-84 2-68S-12-38-32-38C-42-38-48-42-54-46C-88-46-88-88-78-116Q-70-121-64-114C-70-92-70-72-60-72C-60-92-48-102-30-102Z';
    shape(head, HIDE, () => patch(oval(-34, -57, 7, 4.5), PINK));
    flat('M-48-96Q-32-108-14-98L-32-84Z', GOLD, 2.6);
    shape('M-18-90C10-112 28-80 12-52C2-38-16-46-18-60', HIDE, () => patch(oval(-1, -73, 10, 16), '#f5b8d0'));
    line('M-48-71q5-7 10 0');
    tube('M-47-47q-4 9-14 9', WHITE, 3);
  },
  sprites: [spray],
};
