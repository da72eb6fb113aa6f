import { spanning } from '../../../../art/places/wall.ts';
import type { Wall } from '../../../../art/scenery/description.ts';
import type { SceneryPen } from '../../../../art/scenery/pen.ts';

/** Strings that sag across the top of the screen, `span` from hook to hook, with `count` things hung on each. */
export const garland = (span: number, count: number, paintOne: (pen: SceneryPen, index: number) => void): Wall =>
  spanning((pen, { top, across }) => {
    const [level, sag] = [top + 4, span / 8];
    across(span, (start, step) => {
      pen.line(`M${start} ${level}q${span / 2} ${2 * sag} ${span} 0`);
      for (let index = 0; index < count; index++) {
        const along = (index + 0.5) / count;
        const [x, y] = [start + along * span, level + 4 * sag * along * (1 - along)];
        pen.at(x, y, () => paintOne(pen, Math.abs(step) * count + index), 24 - 48 * along);
      }
    });
  });
