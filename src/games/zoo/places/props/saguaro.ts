import { GOLD, PINK } from '../../../../art/scenery/colours.ts';
import { scalloped } from '../../../../art/scenery/outlines.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

export const saguaro: Prop = {
  height: 168,
  paint({ shape, line, flat, dots }) {
    const outline =
      'M-14 0V-58C-40-58-46-70-46-88V-108a10 10 0 0 1 20 0V-90Q-26-78-14-78V-146a14 14 0 0 1 28 0V-100Q26-100 26-112V-124a10 10 0 0 1 20 0V-110C46-92 40-80 14-80V0Z';
    shape(
      outline,
      '#5cbf78',
      () => line('M-5 0V-148M5 0V-148M-36-106v18q0 18 20 20M36-122v12q0 18-20 20', '#3a9a66'),
      1.1,
    );
    flat(scalloped(4, -160, 7, 5, 6) + scalloped(-37, -118, 5, 4, 5), PINK, 2.2);
    dots(GOLD, 2, [4, -160], [-37, -118]);
  },
};
