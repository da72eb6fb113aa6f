import { clamp, wave } from '../../../../art/maths.ts';
import { GOLD, PUPIL } from '../../../../art/scenery/colours.ts';
import type { Prop, Sprite } from '../../../../art/scenery/prop.ts';
import { roostingBatAt } from './roosting-bat.ts';

const [BARK, GRAIN] = ['#8a6a9c', '#6a4c80'];

const eyesAt = (x: number, y: number): Sprite => ({
  name: 'eyes',
  reach: 16,
  paint({ dots }) {
    dots(GOLD, 6, [-7, 0], [7, 0]);
    dots(PUPIL, 3, [-6, 0], [8, 0]);
  },
  pose: (clock) => ({ x, y, scaleY: clamp(40 * Math.abs(wave(clock + 3, 14)), 0.1, 1) }),
});

export const hollowTree: Prop = {
  height: 236,
  paint({ shape, line, flat, oval }) {
    const trunk =
      'M-50 0Q-24-20-26-80T-30-160L-66-198L-56-208L-16-178L-12-234H6L14-182Q50-204 112-202L114-190Q56-188 26-152Q20-100 26-60T54 0Z';
    shape(trunk, BARK, () => line('M-14-10Q-8-40-14-70M12-20Q6-44 12-76M-2-150v-24M-18-146l-3-14', GRAIN), 1.6);
    flat(oval(-1, -112, 19, 25), GRAIN);
    flat(oval(-1, -111, 15, 20), '#1c1240', 2);
    flat('M24-70q24-8 22 5H25ZM-26-48q-22-8-20 5h19Z', '#6ff0d8', 2.4);
  },
  sprites: [eyesAt(-1, -112), roostingBatAt(62, -186), roostingBatAt(98, -191)],
};
