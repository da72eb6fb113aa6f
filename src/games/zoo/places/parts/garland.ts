import { paintGarland } from '../../../../art/places/garland.ts';
import { spanning } from '../../../../art/places/wall.ts';
import type { Wall } from '../../../../art/scenery/description.ts';
import type { SceneryPen } from '../../../../art/scenery/pen.ts';

/** A garland as a layer's wall. `paintOne` is told how far along it is, counting outwards from the middle. */
export const garland = (span: number, count: number, paintOne: (pen: SceneryPen, index: number) => void): Wall =>
  spanning((pen, expanse) => paintGarland(pen, expanse, (step) => paintOne(pen, Math.abs(step)), { span, count }));
