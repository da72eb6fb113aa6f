import { times, wave } from '../../../../art/maths.ts';
import { PUPIL, WHITE } from '../../../../art/scenery/colours.ts';
import type { Prop, Sprite } from '../../../../art/scenery/prop.ts';
import { longGrass } from './long-grass.ts';

const [COAT, STRIPE] = ['#ff9a3d', '#4a2c52'];

const tail: Sprite = {
  name: 'tiger-tail',
  reach: 76,
  paint({ tube, line }) {
    tube('M0 0C16-14-6-38 6-56Q16-68 26-58', COAT, 8);
    line('M2-13l7 1M0-26l7-1M-1-40h7M3-55l6 3', STRIPE, 3.6);
    line('M22-61L26-58', STRIPE, 8);
  },
  pose: (clock) => ({ x: 42, y: -42, angle: 6 + 9 * wave(clock, 4.6) }),
};

/** Only its back, its ears and its tail show over the grass. */
export const hiddenTiger: Prop = {
  height: 76,
  paint(pen) {
    const { shape, flat, patch, oval, at, dots } = pen;
    const stripes = () =>
      patch(times(4, (index) => `M${index * 15 - 14}-70h9l-3 ${34 + (index % 2) * 8}Z`).join(''), STRIPE);
    shape('M-40 0V-44Q-10-60 20-62Q54-62 52-20V0Z', COAT, stripes);
    flat(oval(-58, -68, 7) + oval(-26, -68, 7), COAT);
    dots(STRIPE, 3, [-58, -69], [-26, -69]);
    shape(oval(-42, -46, 24, 23), COAT, () => patch('M-46-70h8l-4 13ZM-68-50l11 3l-11 3ZM-16-50l-11 3l11 3Z', STRIPE));
    dots(WHITE, 4.2, [-50, -52], [-34, -52]);
    dots(PUPIL, 2.2, [-51, -52], [-35, -52]);
    for (const x of [-56, -30, 8, 44]) at(x, 0, () => longGrass('#8fbf4a').paint(pen), 0, 0.92);
  },
  sprites: [tail],
};
