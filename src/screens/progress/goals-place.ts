import type { Rect } from '../../scene/geometry.ts';
import type { TableLayout } from '../../scene/layout.ts';

/** The height that the goals like to have, in the layout's units. */
const GOALS_HEIGHT = 120;

/** The sky, where nothing can be pressed: under the tools if it is high enough, or else beside them. */
export function goalsPlace({ tools, title, desk, horizon, unit, seatless }: TableLayout): Rect {
  const x = seatless ? title.x : Math.min(title.x, desk.x);
  const under = tools.y + tools.height + 2 * unit;
  const [y, right] =
    horizon - under >= GOALS_HEIGHT * unit ? [under, tools.x + tools.width] : [tools.y, tools.x - 4 * unit];
  return { x, y, width: right - x, height: horizon - y };
}
