import type { Prop } from '../../../../art/scenery/prop.ts';

export const kelp: Prop = {
  height: 170,
  paint({ flat }) {
    flat('M-16 8C-36-30-6-50-24-84Q-32-104-22-122C-16-100 0-92-6-60S-12-20-4 8Z', '#2fae8a', 2.6);
    flat('M-2 8C-12-36 16-56 2-100Q-8-138 14-168C10-134 30-116 24-80S4-30 12 8Z', '#5cd08a', 2.6);
  },
};
