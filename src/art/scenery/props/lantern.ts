import type { Prop } from '../prop.ts';

export const lantern: Prop = {
  height: 76,
  paint({ glow, oval, tube, lamp, flat }) {
    glow(oval(0, -54, 24), 0.14);
    tube('M0-2V-44', '#6a56a8', 3);
    flat('M-7 0Q-6-9 0-9T7 0Z', '#6a56a8');
    lamp('M-6-44L-9-62H9L6-44Z', '#dff4ff');
    flat('M-13-61Q-4-66 0-75Q4-66 13-61Z', '#6a56a8');
  },
};
