import type { Prop } from '../../../../art/scenery/prop.ts';

export const ripples: Prop = {
  height: 16,
  paint: ({ line }) => line('M-26 12q7 6 14 0q7 6 14 0M8 28q7 6 14 0q7 6 14 0', '#ffffff'),
};
