import { WHITE } from '../../../../art/scenery/colours.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

const OUTLINE = 'M-150 20Q-60-30-26-108Q0-100 26-108Q60-30 150 20Z';

export const volcano: Prop = {
  height: 150,
  paint({ patch, line, oval }) {
    patch(oval(2, -116, 12, 9) + oval(14, -128, 15, 10) + oval(36, -138, 19, 10), WHITE);
    patch(OUTLINE, '#35a266');
    patch('M-26-108Q0-100 26-108L44-72Q34-58 24-74Q14-48 2-72Q-12-52-20-74Q-34-60-44-72Z', '#94586c');
    patch('M30-56Q70-10 110 20H44Z', '#25855c');
    line(OUTLINE);
  },
};
