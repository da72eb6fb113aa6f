import { STONE, WOOD } from '../../../../art/scenery/colours.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';
import { swingingMonkeyAt } from './swinging-monkey.ts';

export const monkeyPole: Prop = {
  height: 156,
  paint({ tube, line, oval }) {
    line('M34-146V-84', STONE, 2.4);
    tube(oval(34, -68, 14), '#5a4a86', 7);
    tube('M0 0V-152M-52-140L46-148', WOOD, 6);
  },
  sprites: [swingingMonkeyAt(-38, -141)],
};
