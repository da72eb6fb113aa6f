import type { Prop } from '../../../../art/scenery/prop.ts';

const OUTLINE = 'M-84 10L-66-46L-44-54L-26-104L-4-122L20-92L36-96L58-44L72-38L86 10Z';

export const iceberg: Prop = {
  height: 122,
  paint({ patch, line }) {
    patch(OUTLINE, '#f4fcff');
    patch('M-4-122L20-92L36-96L58-44L72-38L86 10H18L26-36L4-66Z', '#a8dcf5');
    patch('M-44-54L-30-24L-40 10H-56ZM36-96L40-50L58-44Z', '#cfeefc');
    line(OUTLINE);
  },
};
