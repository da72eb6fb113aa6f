import { TURN, times, wave } from '../../maths.ts';
import type { Sprite } from '../prop.ts';

const GLOWING_INK = '#e0862f';

export const sun: Sprite = {
  name: 'sun',
  reach: 42,
  paint({ patch, line, oval }) {
    const rays = times(24, (index) => {
      const [angle, reach] = [(index / 24) * TURN, index % 2 ? 28 : 36];
      return [Math.cos(angle) * reach, Math.sin(angle) * reach];
    });
    const crown = `M${rays.join('L')}Z`;
    patch(crown, '#ffc94d');
    line(crown, GLOWING_INK);
    patch(oval(0, 0, 23), '#ffd957');
    patch(oval(-2, -2, 20), '#ffec8f');
    line(oval(0, 0, 23), GLOWING_INK);
  },
  pose: (clock) => ({ x: 0, y: 0, angle: 6 * wave(clock, 9) }),
};
