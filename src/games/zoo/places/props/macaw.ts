import { GOLD, PUPIL, STONE, WHITE } from '../../../../art/scenery/colours.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

export const macaw = (coat: string, wing: string): Prop => ({
  height: 50,
  paint({ flat, patch, oval, dots }) {
    flat('M2-8Q4 22 16 42Q18 14 12-10Z', wing, 2.6);
    flat('M-10-34C-14-54 10-54 11-34C20-18 16 0 4 0S-14-16-10-34Z', coat, 2.8);
    flat('M2-30Q20-26 16 4Q-2-8 2-30Z', wing, 2.4);
    patch('M2.5-29Q12-27 15-19Q8-15 2.5-20Z', GOLD);
    patch(oval(-5, -39, 4.5), WHITE);
    flat('M-9-43Q-21-42-17-28Q-14-33-9-33Z', STONE, 2.2);
    dots(PUPIL, 1.5, [-4.5, -40]);
  },
});
