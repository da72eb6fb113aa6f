import type { Prop } from '../prop.ts';

export const mountain: Prop = {
  height: 112,
  paint({ patch, line }) {
    const outline = 'M-130 40L-62-58Q-56-65-50-59L-42-52L-7-106Q0-115 7-106L130 40Z';
    patch(outline, '#8d8fe8');
    patch('M-28-74L-7-106Q0-115 7-106L34-74Q26-64 17-74Q6-58-5-74Q-16-62-28-74Z', '#ffffff');
    patch('M34-74L130 40H44L22-20L30-40L17-74Q26-64 34-74Z', '#6f6cd0');
    patch('M2-110L7-106L34-74Q26-64 17-74Z', '#cfd0f7');
    line(outline);
  },
};
