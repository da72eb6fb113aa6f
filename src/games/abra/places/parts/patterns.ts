import { darker, lighter } from '../../../../art/brush.ts';
import { scatter, times } from '../../../../art/maths.ts';
import type { Expanse } from '../../../../art/places/wall.ts';
import { slab } from '../../../../art/scenery/outlines.ts';
import type { SceneryPen } from '../../../../art/scenery/pen.ts';
import { itemAt } from '../../../../core/lists.ts';

/** A few bricks, scattered over a wall from `top` down. */
export function bricks({ across }: Expanse, top: number, width: number, height: number): string {
  const course = (row: number) =>
    across(width + 5, (x, step) =>
      scatter(step, row) < 0.36 ? slab(x + (row % 2) * width * 0.5, -(row + 1) * (height + 4), width, height) : '',
    ).join('');
  return times(-top / (height + 4), course).join('');
}

/** Upright bands of this width from the top of the screen to the table. */
export const stripes = ({ across, top, bottom }: Expanse, every: number, width: number) =>
  across(every, (x) => `M${x} ${top}h${width}V${bottom}h${-width}Z`).join('');

/** Panelling along the foot of a wall. */
export function paintPanels({ flat, line }: SceneryPen, expanse: Expanse, height: number, colour: string): void {
  const { strip, across, bottom } = expanse;
  flat(strip(-height, bottom), colour);
  line(across(56, (x) => slab(x, 14 - height, 42, height + 30)).join(''), darker(colour, 0.18));
  flat(strip(-height - 4, 4 - height), lighter(colour, 0.2));
}

/** The item for a step of a pattern, which may be negative. */
export const inTurn = <Item>(items: readonly Item[], step: number) =>
  itemAt(items, ((step % items.length) + items.length) % items.length);
