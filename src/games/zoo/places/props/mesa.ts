import type { Prop } from '../../../../art/scenery/prop.ts';

const OUTLINE = 'M-130 20L-84-34L-74-104H-12L-6-70H10L14-122H42L52-40L120 20Z';

export const mesa: Prop = {
  height: 124,
  paint({ patch, line }) {
    patch(OUTLINE, '#e8845c');
    patch('M30-122H42L52-40L120 20H56L34-38ZM-28-104H-12L-6-70L-2-30L-24-44Z', '#c4604f');
    line('M-74-84H-34M-78-62H-40M16-98h12M-96-16H-30', '#f5ac7c', 4);
    line(OUTLINE);
  },
};
