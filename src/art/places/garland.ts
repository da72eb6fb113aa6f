import { fraction } from '../maths.ts';
import type { SceneryPen } from '../scenery/pen.ts';
import type { Expanse } from './wall.ts';

/** A string that hangs in loops from the top of the screen. Each loop is `span` wide and holds `count` things. */
export function paintGarland(
  pen: SceneryPen,
  { across, top }: Expanse,
  paint: (step: number) => void,
  { span = 240, count = 8 } = {},
): void {
  const drop = 34;
  pen.line(across(span, (x) => `M${x} ${top + 4}q${span / 2} ${2 * drop} ${span} 0`).join(''));
  across(span / count, (x, step) => {
    const along = fraction((step + 0.5) / count);
    const y = top + 4 + 4 * drop * along * (1 - along);
    pen.at(x + span / count / 2, y, () => paint(step), 30 - 60 * along);
  });
}
