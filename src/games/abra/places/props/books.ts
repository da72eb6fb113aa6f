import { scatter } from '../../../../art/maths.ts';
import { BLUE, DARK_LEAF, GOLD, RED, VIOLET, WHITE } from '../../../../art/scenery/colours.ts';
import { slab } from '../../../../art/scenery/outlines.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';
import { inTurn } from '../parts/patterns.ts';

export const BINDINGS = [RED, BLUE, GOLD, DARK_LEAF, VIOLET, '#ff9a3d', '#3cc4bd'];

export const bookPile = (count: number): Prop => ({
  height: count * 15,
  paint({ flat, patch }) {
    for (let book = 0; book < count; book++) {
      const [x, y] = [scatter(book, count) * 14 - 35, -15 * (book + 1)];
      flat(slab(x, y, 56, 15), inTurn(BINDINGS, book + count));
      patch(slab(x + (book % 2 ? 2 : 12), y + 4, 42, 7), WHITE);
    }
  },
});
