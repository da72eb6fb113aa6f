import { times } from '../../../../art/maths.ts';
import { type Expanse, spanning } from '../../../../art/places/wall.ts';
import type { Wall } from '../../../../art/scenery/description.ts';

const JOINT = 42;

/** Pairs of canes that run off the top of the screen, wherever `spots` puts them. */
export const bamboo = (stem: string, leaf: string, scale: number, spots: (expanse: Expanse) => number[]): Wall =>
  spanning(({ flat, line, at }, expanse) => {
    const height = (20 - expanse.top) / scale + expanse.bottom;
    const cane = (offset: number) => () => {
      const joints = times(height / JOINT, (joint) => -offset - joint * JOINT);
      const leaves = joints.map((y, joint) => {
        const reach = joint % 4 ? 35 : -35;
        const blade = (drop: number) =>
          `M0 ${y}q${reach / 2} ${drop - 12} ${reach} ${drop}q${-reach / 2} 5 ${-reach} ${-drop}Z`;
        return joint > 1 && joint % 2 === 0 ? blade(-12) + blade(10) : '';
      });
      flat(`M-5 0V${-height}H5V0Z`, stem, 2.6);
      line(joints.map((y) => `M-6 ${y}h12`).join(''));
      flat(leaves.join(''), leaf, 2.2);
    };
    for (const x of spots(expanse)) {
      at(x - 12 * scale, expanse.bottom, cane(54), -3, scale);
      at(x + 12 * scale, expanse.bottom, cane(14), 4, scale);
    }
  });
