import { wave } from '../../../../art/maths.ts';
import type { Sprite } from '../../../../art/scenery/prop.ts';

export const whale: Sprite = {
  name: 'whale',
  reach: 116,
  paint({ patch, dots }) {
    patch(
      'M108 0C104-44 20-44-30-16Q-62 0-78-12Q-80-32-98-38Q-100-24-92-14Q-106-12-112 0Q-94 4-84-2C-60 34 0 36 22 34Q14 50-2 54Q34 58 46 33C90 30 108 18 108 0Z',
      '#2a8fd0',
    );
    patch('M107 8Q70 20 40 12Q50 28 60 31Q100 26 107 8Z', '#5cb8e8');
    dots('#1a68a8', 2.6, [66, 2]);
  },
  pose: (clock) => ({ x: 0, y: 6 * wave(clock, 12), angle: 2 * wave(clock + 3, 12) }),
};
