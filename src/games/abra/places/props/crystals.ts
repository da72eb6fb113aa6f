import { lighter } from '../../../../art/brush.ts';
import type { Prop } from '../../../../art/scenery/prop.ts';
import { paintShining } from './flames.ts';

const SHARD = 'M-9 0L-13-52L0-72L13-52L9 0Z';

export const crystals = (colour: string): Prop => ({
  height: 76,
  paint(pen) {
    const shard = () => {
      paintShining(pen, SHARD, colour);
      const facet = 'M-7-2L-11-52L0-68L-2-50L-1-2Z';
      pen.patch(facet, lighter(colour, 0.55));
      pen.glow(facet, 0.9, lighter(colour, 0.55));
    };
    pen.glow(pen.oval(0, -32, 48), 0.13, colour);
    pen.at(-8, 0, shard, -30, 0.7);
    pen.at(8, 0, shard, 26, 0.8);
    shard();
    pen.at(12, 2, shard, 58, 0.42);
  },
});
