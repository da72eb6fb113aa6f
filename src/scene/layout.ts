import { SMALLEST_TEXT } from '../art/brush.ts';
import type { Rim } from '../art/cast/rig.ts';
import { clamp } from '../art/maths.ts';
import type { Seat } from '../core/rules.ts';
import type { Rect } from './geometry.ts';

/** The space that the page has. */
export interface Frame {
  readonly width: number;
  readonly height: number;
  readonly ratio: number;
  /** The part that is clear of notches. */
  readonly safe: Rect;
}

/** Each has its own arrangement: a desktop, a phone on its side, a nearly square frame, and a phone upright. */
export type Mode = 'wide' | 'low' | 'square' | 'tall';

/** The smallest size that each arrangement is drawn for, in its own units. */
const DESIGN_SIZES: Readonly<Record<Mode, readonly [number, number]>> = {
  wide: [1100, 680],
  low: [640, 360],
  square: [480, 480],
  tall: [360, 640],
};
/** Below this scale the wide arrangement's buttons would be under 44 px. */
const SMALLEST_WIDE_UNIT = 0.85;

/** The size of small type, in units. */
const SMALL_TYPE = 12;

/** The safe area in an arrangement's units. `box` turns those into CSS pixels. */
export interface Grid {
  readonly mode: Mode;
  readonly unit: number;
  /** How much more room words need than the arrangement gives them, in a frame so small that type has stopped shrinking. */
  readonly typeScale: number;
  readonly width: number;
  readonly height: number;
  box(x: number, y: number, width: number, height: number): Rect;
}

export function gridOf({ safe }: Frame): Grid {
  const unitFor = (mode: Mode) => Math.min(safe.width / DESIGN_SIZES[mode][0], safe.height / DESIGN_SIZES[mode][1]);
  const shape = safe.width / safe.height;
  const isWide = shape >= 1.25 && unitFor('wide') >= SMALLEST_WIDE_UNIT;
  // Of the other three, this picks the one that can be drawn largest.
  const mode = isWide ? 'wide' : shape > 4 / 3 ? 'low' : shape > 3 / 4 ? 'square' : 'tall';
  const unit = Math.max(0.05, unitFor(mode));
  return {
    mode,
    unit,
    typeScale: clamp(SMALLEST_TEXT / (SMALL_TYPE * unit), 1, 1.3),
    width: safe.width / unit,
    height: safe.height / unit,
    box: (x, y, width, height) => ({
      x: safe.x + x * unit,
      y: safe.y + y * unit,
      width: width * unit,
      height: height * unit,
    }),
  };
}

export interface SeatBox {
  readonly plate: Rect;
  readonly head: Rect;
  /** How a rival's body meets the table. The seat at the near edge has only a head. */
  readonly figure?: {
    readonly rim: Rim;
    readonly isRaised: boolean;
    /** How many times larger it has room to grow when it leans in. */
    readonly growth: number;
  };
}

/** What both tables have. The scene and the DOM take their rectangles from the same layout. */
export interface TableLayout {
  readonly mode: Mode;
  readonly unit: number;
  readonly horizon: number;
  readonly title: Rect;
  readonly tools: Rect;
  readonly prompt: Rect;
  /** In a game with claims. No move ever lies where the buttons do, since a guess may come after its time. */
  readonly guessing?: { readonly question: Rect; readonly buttons: Rect };
  /** The panel at the near edge. */
  readonly desk: Rect;
  /** By seat. The desk's own seat has its plate inside the desk. */
  readonly seats: readonly SeatBox[];
  /** Where the verdict on the guesses goes, while those who made them are out of sight. */
  readonly guesses?: Rect;
  /** The seats that are in sight, while the others behind the rim are not. */
  readonly inSight?: readonly Seat[];
  /** Only at a table where this device plays no seat. It has no desk, and is read from across a room. */
  readonly seatless?: { readonly clock: Rect; readonly opening: Rect; readonly smallestText: number };
}

export const smallestTextIn = ({ seatless }: TableLayout) => seatless?.smallestText ?? SMALLEST_TEXT;
