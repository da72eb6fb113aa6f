import { wave } from '../../../../art/maths.ts';
import { LEAF, PUPIL, WHITE } from '../../../../art/scenery/colours.ts';
import { scalloped } from '../../../../art/scenery/outlines.ts';
import type { Prop, Sprite } from '../../../../art/scenery/prop.ts';

const [SKIN, SHELL] = ['#c9c08a', '#b0793f'];

const head: Sprite = {
  name: 'tortoise',
  reach: 52,
  paint({ shape, flat, line, dots }) {
    flat(scalloped(-42, -12, 6, 4, 5), LEAF, 2.2);
    shape('M4-8Q-10-8-14-24C-18-38-44-34-43-20Q-42-12-28-11Q-22 8 4 8Z', SKIN, null, 0.7);
    dots(PUPIL, 2, [-31, -24]);
    line('M-42-17q6 3 11-1');
  },
  pose: (clock) => ({ x: -46, y: -27, angle: 7 * wave(clock, 9) }),
};

export const giantTortoise: Prop = {
  height: 82,
  paint({ shape, flat, line, dots }) {
    flat('M46-24L64-16L46-14Z', SKIN);
    shape('M-36-24L-40 0H-16L-14-24ZM18-24L18 0H42L40-24Z', SKIN, null, 0.7);
    dots(WHITE, 2.2, [-35, -3], [-29, -3], [23, -3], [29, -3]);
    const plates = () =>
      line(
        'M-12-66H14L23-49L14-34H-12L-21-49ZM-12-66L-20-80M14-66L22-80M23-49H52M-21-49H-50M14-34L20-22M-12-34L-18-22',
        '#ffd98a',
        2.6,
      );
    shape('M-46-26C-46-98 50-98 50-26Z', SHELL, plates, 1.6);
    flat('M-48-30Q0-22 52-30Q57-24 52-19Q0-11-48-19Q-53-24-48-30Z', '#d9a066');
  },
  sprites: [head],
};
