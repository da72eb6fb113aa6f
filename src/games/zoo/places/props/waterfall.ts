import { wave } from '../../../../art/maths.ts';
import { LEAF, WHITE } from '../../../../art/scenery/colours.ts';
import { scalloped } from '../../../../art/scenery/outlines.ts';
import type { Prop, Sprite } from '../../../../art/scenery/prop.ts';

const [ROCK, WATER] = ['#8f9cb0', '#8fe0ff'];

const foam: Sprite = {
  name: 'foam',
  reach: 52,
  paint: ({ flat }) => flat(scalloped(0, 0, 36, 9, 10), WHITE, 2.4),
  pose: (clock) => ({ x: 6, y: -18, scaleX: 1 + 0.05 * wave(clock, 1.7), scaleY: 1 + 0.12 * wave(clock, 1.1) }),
};

export const waterfall: Prop = {
  height: 204,
  paint({ shape, flat, line, oval }) {
    const cracks = () => line('M-80-60l30 6l14-10M-66-120l26 4M40-100l26 8M44-44l20-8l22 6', '#6a7694');
    shape('M-88 0L-80-78L-66-92L-62-168L-30-186H40L60-160L64-104L82-84L92 0Z', ROCK, cracks, 2);
    flat(oval(6, -6, 72, 13), WATER);
    const streaks = () => line('M-6-170v40M8-150v50M20-172v30M-10-104v44M22-110v56M6-78v40', WHITE, 2.6);
    shape('M-12-186Q-22-170-22-14H34Q34-170 24-186Z', WATER, streaks, 0.59);
    flat(scalloped(-44, -180, 28, 14, 8) + scalloped(48, -176, 22, 14, 7) + scalloped(-72, -88, 17, 9, 6), LEAF);
  },
  sprites: [foam],
};
