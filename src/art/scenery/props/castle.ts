import { GOLD, MORTAR, RED, STONE, VIOLET, WHITE, WOOD } from '../colours.ts';
import { arch } from '../outlines.ts';
import type { Prop } from '../prop.ts';
import { flagAt } from './flag.ts';
import { paintTower, paintWall } from './tower.ts';

export const castle: Prop = {
  height: 222,
  paint(pen) {
    const { shape, flat, line, lamp, oval, star } = pen;
    paintTower(pen, -46, 26, 128, RED);
    paintTower(pen, 46, 26, 116, RED);
    line('M0-200V-222');
    paintTower(pen, 0, 48, 138, VIOLET);
    star(-1, -171, 7, GOLD);
    paintWall(pen, 0, 150, 62);
    shape(`M-76-54v-20${'h12v8h8v-8'.repeat(7)}h12v20Z`, STONE, null, 0.8);
    for (const x of [-46, 46]) lamp(arch(x, -20, 12));
    paintTower(pen, -86, 36, 84, VIOLET);
    paintTower(pen, 86, 36, 76, VIOLET);
    flat(arch(0, 2, 42, 49), MORTAR);
    lamp(arch(0, 2, 30, 42), WOOD);
    line('M0 2V-40');
    lamp(oval(0, -106, 15), WHITE);
    line('M0-115v9l6 4');
  },
  sprites: [flagAt(0, -221)],
};
