import { DARK_LEAF, GOLD, PUPIL, RED, WHITE, WOOD } from '../colours.ts';
import { scalloped } from '../outlines.ts';
import type { Prop } from '../prop.ts';
import { paintTower } from './tower.ts';

/** The way into the zoo, under a lion's face. */
export const gate: Prop = {
  height: 172,
  paint(pen) {
    const { shape, flat, line, lamp, oval, dots, mirrored, patch } = pen;
    mirrored(() => shape('M2 0V-58Q26-58 48-42V0Z', '#d9a066', () => line('M17 0V-60M32 0V-60', WOOD)));
    mirrored(() => flat(oval(9, -28, 3), GOLD));
    shape('M-56-82Q0-122 56-82V-108Q0-152-56-108Z', DARK_LEAF, null, 1.2);
    mirrored(() => lamp(oval(36, -107, 3.5), GOLD));
    shape(scalloped(0, -128, 25, 24, 11), '#e0772f');
    mirrored(() => flat(oval(13, -142, 5.5), GOLD));
    flat(oval(0, -127, 18, 17), GOLD);
    patch(oval(0, -119, 9, 6.5), WHITE);
    dots(PUPIL, 2.2, [-7, -130], [7, -130]);
    flat('M-3-125H3L0-122Z', PUPIL);
    line('M-5-119q3 3 5-2q2 5 5 2');
    for (const x of [-62, 62]) paintTower(pen, x, 32, 100, RED);
  },
};
