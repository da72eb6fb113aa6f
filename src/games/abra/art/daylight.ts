import type { Lighting } from '../../../art/cast/rig.ts';
import { fraction } from '../../../art/maths.ts';
import { DAWN, DUSK, type Light, MIDNIGHT, NOON } from '../../../art/scenery/light.ts';
import { itemAt } from '../../../core/lists.ts';

/** In the order of the hours 0, 0.25, 0.5 and 0.75. */
export const LIGHTS: readonly Light[] = [NOON, DUSK, MIDNIGHT, DAWN];

/** The light on the characters, which passes from one time of day's to the next. */
export function figureLighting(hour: number): Lighting {
  const place = fraction(hour) * LIGHTS.length;
  const lightAt = (index: number) => itemAt(LIGHTS, index % LIGHTS.length).figure;
  return { from: lightAt(Math.floor(place)), to: lightAt(Math.ceil(place)), share: fraction(place) };
}
