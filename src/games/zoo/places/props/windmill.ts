import { fraction } from '../../../../art/maths.ts';
import { BLUE, GOLD, MORTAR, RED, STONE, WHITE, WOOD } from '../../../../art/scenery/colours.ts';
import { arch } from '../../../../art/scenery/outlines.ts';
import type { Prop, Sprite } from '../../../../art/scenery/prop.ts';

const HUB = -128;

const sails: Sprite = {
  name: 'sails',
  reach: 80,
  paint({ at, flat, line, tube, oval }) {
    const sail = () => {
      flat('M0-18L19-20L23-72L0-74Z', WHITE);
      line('M0-32H20M0-46H21M0-60H22M10-19L12-73', MORTAR);
      tube('M0 0V-74', WOOD, 2.5);
    };
    for (const angle of [0, 90, 180, 270]) at(0, 0, sail, angle);
    flat(oval(0, 0, 7), GOLD);
  },
  pose: (clock) => ({ x: 0, y: HUB, angle: 30 + fraction(clock / 36) * 360 }),
};

export const windmill: Prop = {
  height: 160,
  paint({ shape, flat, lamp, patch }) {
    shape('M-38 0L-24-118H24L38 0Q0 5-38 0Z', STONE, () => patch('M-40-52Q0-44 40-52v12Q0-32-40-40Z', BLUE), 1.8);
    shape('M-31-116C-30-166 30-166 31-116Q0-108-31-116Z', RED, null, 1.2);
    flat(arch(0, 2, 20, 32), WOOD);
    lamp(arch(0, -62, 12));
  },
  sprites: [sails],
};
