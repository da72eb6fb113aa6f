import { clamp } from '../../art/maths.ts';
import { itemAt } from '../../core/lists.ts';
import type { Seat } from '../../core/rules.ts';
import type { TableLayout } from '../../scene/layout.ts';

/** In ems: half the width of the widest bubble, and a bubble's height with its tail. */
const [REACH, HEIGHT] = [3.4, 2.1];

/** Those who are out of sight call in from both ends of the rim, each with their head in their bubble. */
function hecklePlace({ title, horizon }: TableLayout, order: number, size: number) {
  const top = horizon - Math.floor(order / 2) * 1.1 * HEIGHT * size;
  return { [order % 2 === 0 ? 'left' : 'right']: title.x, top, fontSize: size };
}

const inPixels = (sizes: Record<string, number>) =>
  Object.fromEntries(Object.entries(sizes).map(([name, size]) => [name, `${size}px`]));

/** Where a seat's reaction goes. It leaves the face in view: it is over the head, or with no room there under the chin. */
export function bubblePlace(layout: TableLayout, seat: Seat, screenWidth: number) {
  const { seats, seatless, inSight, title, tools, unit } = layout;
  const size = seatless ? 1.9 * seatless.smallestText : Math.max(14, 20 * unit);
  const unseen = [...seats.keys()].filter((each) => inSight && !inSight.includes(each) && seats[each]?.figure);
  // Those who wait for the next match are never in sight.
  const order = seat < seats.length ? unseen.indexOf(seat) : unseen.length + seat - seats.length;
  if (order >= 0) return { kind: 'heckle', style: inPixels(hecklePlace(layout, order, Math.max(14, 0.75 * size))) };

  const { head } = itemAt(seats, seat);
  const [middle, reach] = [head.x + head.width / 2, REACH * size];
  const margin = seatless ? title.x : 0;
  const left = clamp(middle, margin + reach, screenWidth - margin - reach);
  // A stage has its code where the tools would be.
  const ceiling = seatless && left + reach > tools.x ? tools.y + 3 * HEIGHT * size : title.y;
  const isAbove = head.y - HEIGHT * size >= ceiling;
  const top = isAbove ? head.y : head.y + head.height;
  return { kind: isAbove ? 'above' : 'below', style: inPixels({ left, top, fontSize: size, '--tail': middle - left }) };
}
