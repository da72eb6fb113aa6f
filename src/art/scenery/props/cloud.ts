import type { Sprite } from '../prop.ts';

const OUTLINE = 'M-50 20a14 14 0 0 1-2-28a19 19 0 0 1 26-11a25 25 0 0 1 47 1a17 17 0 0 1 25 12a13 13 0 0 1 4 26Z';

export const cloud: Sprite = {
  name: 'cloud',
  reach: 70,
  paint({ patch, within, line }) {
    patch(OUTLINE, '#ffffff');
    within(OUTLINE, () => patch('M-70 6q16 12 32 3q18 12 38 0q18 10 34 0q16 8 36-6V30H-70Z', '#d9e4fb'));
    line(OUTLINE, '#6f86cf');
  },
  pose: () => ({ x: 0, y: 0 }),
};
