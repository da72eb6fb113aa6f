import { scatter } from '../../../../art/maths.ts';
import { spanning } from '../../../../art/places/wall.ts';
import type { Drifter } from '../../../../art/scenery/description.ts';
import { cloud } from '../../../../art/scenery/props/cloud.ts';

/** Three clouds that drift over most places. */
export const CLOUDS: readonly Drifter[] = [
  { sprite: cloud, seconds: 260, start: 0.52, level: 0.2, scale: 0.6 },
  { sprite: cloud, seconds: 210, start: 0.88, level: 0.4, scale: 0.7 },
  { sprite: cloud, seconds: 170, start: 0.24, level: 0.28, scale: 0.9 },
];

/** A sea of cloud, seen from above it. */
export const cloudBank = (rise: number, colour: string) =>
  spanning(({ patch, line }, { across, bottom, left, right }) => {
    const puffs = across(
      62,
      (x, step) => `A40 40 0 0 1 ${x + scatter(step, 2) * 16} ${scatter(step, rise) * 22 - rise}`,
    );
    const outline = `M${left - 130} ${bottom}V${-rise}${puffs.join('')}H${right + 130}V${bottom}Z`;
    patch(outline, colour);
    line(outline, '#8f96dc');
  });
