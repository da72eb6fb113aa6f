import { WOOD } from '../colours.ts';
import type { Prop } from '../prop.ts';

const BOUGHS =
  'M0-72Q7-58 16-48L9-47Q15-35 23-28L14-26Q20-15 29-9Q0 0-29-9Q-20-15-14-26L-23-28Q-15-35-9-47L-16-48Q-7-58 0-72Z';

/** A forest has dozens, so its shade is a patch, which is quicker to paint than a clip. */
export const pine: Prop = {
  height: 72,
  paint({ flat, patch, line }) {
    flat('M-4-8V0H4V-8Z', WOOD);
    patch(BOUGHS, '#3fb37a');
    patch('M0-72Q7-58 16-48L9-47Q15-35 23-28L14-26Q20-15 29-9Q18-5 8-5Q14-12 2-26L11-30Q4-38 0-47L6-51Z', '#2c8f70');
    line(BOUGHS);
  },
};
