import { VIOLET } from '../../../../art/scenery/colours.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';

export const coral = (colour: string): Prop => ({
  height: 112,
  paint({ tube, shape, flat, line, oval, star }) {
    tube('M0-10V-56Q0-76-8-102M0-36Q-30-38-32-78M-29-58Q-46-58-50-70M0-50Q24-52 26-92M22-68Q40-68 44-82', colour, 9);
    for (const [x, height] of [
      [48, 34],
      [34, 46],
    ] as const) {
      flat(`M${x - 5} 0l-3 ${-height}h16l-3 ${height}Z`, '#b08cf5');
      flat(oval(x, -height, 8, 3.5), VIOLET, 2.4);
    }
    shape('M-44 2C-46-36 22-38 22 2Z', '#ffd98a', () => line('M-34-6q4-12 10-4t10-8M-10-4q2-10 9-6t7-4', '#e0a04a'));
    star(-46, -6, 11, '#ff7a59');
  },
});
