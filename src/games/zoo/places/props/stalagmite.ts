import type { Prop } from '../../../../art/scenery/prop.ts';

export const stalagmite: Prop = {
  height: 110,
  paint({ patch, line }) {
    const outline = 'M-44 12Q-32-20-28-58Q-22-66-17-36Q-8-70-4-104Q1-114 5-104Q10-50 20-24Q26-52 31-42Q34-10 46 12Z';
    patch(outline, '#6a58b8');
    patch('M5-104Q10-50 20-24L24 12H4Q8-50 2-106Z', '#54449c');
    line(outline);
  },
};
