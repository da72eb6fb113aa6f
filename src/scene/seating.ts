import { rimDrop } from '../art/backdrop.ts';
import { clamp } from '../art/maths.ts';
import { itemAt } from '../core/lists.ts';
import type { Seat } from '../core/rules.ts';
import { centreOf, columns, type Rect, rectAround } from './geometry.ts';
import type { Frame, Grid, SeatBox } from './layout.ts';

// These are in the units of a character's drawing, from the middle of its head.
export const HEAD_SIZE = 156;
/** The screen's edge may cut the tip off a tall hat, but a button may not lie on it. */
const HAT_HEIGHTS = { cropped: 108, whole: 130 };
/** How far below the head the rim lies: at the shoulders in a short band, and at the waist in a tall one. */
const RIM_LEVELS = { lowest: 92, staggered: 124, highest: 150 };
/** The width of a lane in which neighbours just touch, and in which they fit with every other seat raised. */
const LANES = { level: 176, staggered: 136 };
/** The same for rivals who sit close: shoulder to shoulder, and up to their chests in the table. */
const CLOSE = { lanes: { level: 160, staggered: 128 }, level: 96 };
const LEAST_RISE = 62;
const MOST_RISE = 112;
/** How many times larger a character is when it leans in. */
const GROWTH = { least: 1.06, most: 1.2 };

export interface RivalBand {
  /** All that the rivals and their plates may fill, in CSS pixels like the rest. */
  readonly area: Rect;
  readonly plateHeight: number;
  /** Plates are narrower where the band is crowded. */
  readonly plateWidth: number;
  /** The title and the tools lie just above the area, so no hat may leave it. */
  readonly isUnderTools?: boolean;
  /** The table needs the height, so the room goes to the faces and the plates lie on the rim. */
  readonly isClose?: boolean;
}

/** The size of the characters, the rim's level on them, and how much higher every other one sits. */
function fit(count: number, lane: number, room: number, hat: number, { mode, unit }: Grid, isClose = false) {
  const largest = (mode === 'wide' ? 1.08 : isClose ? 0.92 : 0.82) * unit;
  const [lanes, front] = isClose ? [CLOSE.lanes, CLOSE.level] : [LANES, RIM_LEVELS.staggered];
  const waist = isClose ? 0 : (room / unit - 100) * 0.5;
  const wanted = clamp(RIM_LEVELS.lowest + waist, RIM_LEVELS.lowest, RIM_LEVELS.highest);
  const inRow = Math.min(largest, lane / lanes.level, room / (hat + wanted));
  const staggered = Math.min(largest, lane / lanes.staggered, room / (hat + front + LEAST_RISE));
  if (count > 2 && staggered > inRow)
    return { scale: staggered, level: front, rise: Math.min(MOST_RISE, room / staggered - hat - front) };
  return { scale: inRow, level: Math.min(RIM_LEVELS.highest, room / inRow - hat), rise: 0 };
}

/** Seats rivals behind the table's rim from left to right, as large as fit, each with a plate on the table before it. */
export function seatRivals(frame: Frame, grid: Grid, count: number, band: RivalBand) {
  const { area, plateHeight, plateWidth, isUnderTools, isClose } = band;
  const gap = (grid.mode === 'wide' ? 8 : 3) * grid.unit;
  const rowWidth = Math.min(area.width, count * plateWidth * 1.3);
  const lanes = columns(rectAround(centreOf(area), rowWidth, area.height), count, gap);
  const dropAt = (x: number) => rimDrop(frame.width, x);
  const lowest = Math.max(...lanes.map((lane) => dropAt(centreOf(lane).x)));
  const ledge = (grid.mode === 'wide' ? 17 : 8) * (isClose ? 0.35 : 1) * grid.unit;
  const horizon = area.y + area.height - plateHeight - ledge - lowest;
  const hat = HAT_HEIGHTS[isUnderTools ? 'whole' : 'cropped'];
  const room = Math.max(1, horizon - area.y) / (isUnderTools ? GROWTH.least : 1);
  const { scale, level, rise } = fit(count, rowWidth / count, room, hat, grid, isClose);

  // Where heads are wider than their plates, they move together so that the outer ones stay whole.
  const spread = Math.max(1, rowWidth - rowWidth / count);
  const huddle = Math.min(1, (area.width - LANES.level * scale) / spread);

  const rivals = lanes.map((lane, index): SeatBox => {
    const middle = centreOf(lane).x;
    const x = centreOf(area).x + (middle - centreOf(area).x) * huddle;
    const y = horizon + dropAt(x);
    const isRaised = rise > 0 && index % 2 === 1;
    const rim = { level: Math.round(level + (isRaised ? rise : 0)), slope: (dropAt(x + 1) - dropAt(x - 1)) / 2 };
    const width = Math.min(plateWidth, lane.width);
    // Leaning in must push neither a hat under the tools nor a face off the top of the screen.
    const headroom = isUnderTools
      ? (y - area.y) / ((rim.level + hat) * scale)
      : y / ((rim.level + HEAD_SIZE / 2) * scale) - 0.1;
    return {
      plate: { x: middle - width / 2, y: horizon + dropAt(middle) + ledge, width, height: plateHeight },
      head: rectAround({ x, y: y - rim.level * scale }, HEAD_SIZE * scale, HEAD_SIZE * scale),
      figure: { rim, isRaised, growth: clamp(headroom, GROWTH.least, GROWTH.most) },
    };
  });
  return { horizon, rivals };
}

/** CSS pixels to a unit of the drawing of the character in a seat. */
export const scaleIn = ({ head, figure }: SeatBox) => head.width / (figure ? HEAD_SIZE : HEAD_SIZE * 1.1);

/** The seat at the near edge, which has only a head, at the left of its plate. */
export function seatBox(plate: Rect, headSize: number, padding: number): SeatBox {
  const y = plate.y + (plate.height - headSize) / 2;
  return { plate, head: { x: plate.x + padding, y, width: headSize, height: headSize } };
}

/** Seats the rivals clockwise from the desk. */
export function seatRound(desk: Seat, own: SeatBox, rivals: readonly SeatBox[]): SeatBox[] {
  const boxes = [own, ...rivals];
  return boxes.map((_, seat) => itemAt(boxes, (seat - desk + boxes.length) % boxes.length));
}
