import type { Prop } from '../../../../art/scenery/prop.ts';

export const longGrass = (colour: string): Prop => ({
  height: 56,
  paint: ({ flat }) =>
    flat(
      'M-26 4Q-28-20-40-34Q-22-28-17-12Q-18-36-24-50Q-8-38-5-16Q-2-42 6-56Q10-36 8-14Q16-34 30-42Q22-26 21-10Q30-22 41-24Q28-12 26 4Z',
      colour,
      2.6,
    ),
});
