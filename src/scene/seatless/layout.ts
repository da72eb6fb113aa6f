import { rimDrop } from '../../art/backdrop.ts';
import { SMALLEST_TEXT } from '../../art/brush.ts';
import { range } from '../../core/lists.ts';
import { centreOf, type Rect, rectAround } from '../geometry.ts';
import type { Frame, Grid, SeatBox, TableLayout } from '../layout.ts';
import { HEAD_SIZE } from '../seating.ts';

// A seatless table is one picture, drawn for a 1920 by 1080 screen or for an upright phone, and scaled to fit.

export type SeatlessMode = 'wide' | 'tall';

interface Picture {
  readonly size: readonly [number, number];
  /** How many of the picture's pixels make one of a layout's units. */
  readonly unit: number;
  readonly smallestText: number;
  /** A TV may crop a twentieth from each edge. */
  readonly margin: readonly [number, number];
  readonly title: readonly [number, number];
  readonly plateWidth: number;
  /** The most pixels to a unit of a character's drawing. */
  readonly figureScale: number;
}

const PICTURES: Readonly<Record<SeatlessMode, Picture>> = {
  wide: {
    size: [1920, 1080],
    unit: 1.75,
    smallestText: 24,
    margin: [96, 54],
    title: [460, 52],
    plateWidth: 380,
    figureScale: 1.06,
  },
  tall: {
    size: [360, 640],
    unit: 1,
    smallestText: 11,
    margin: [6, 4],
    title: [150, 44],
    plateWidth: 150,
    figureScale: 0.5,
  },
};

/** A narrower frame gets the upright picture. */
const LEAST_WIDE_SHAPE = 1.2;
/**
 * In the units of a character's drawing: how far below its head's middle the rim lies, its width, its height above the rim
 * in the tallest hat, and a back row's rise.
 */
export const FIGURE = { rimLevel: 126, width: 150, height: 260, rise: 64 };
/** How many times larger whoever acts is. */
const GROWTH = 1.3;
const RAISED_GROWTH = 1.12;
/** In CSS pixels, for a finger. */
const SMALLEST_TOOL = 44;
/** On an upright screen, more plates than this lie in two rows. */
const MOST_IN_ROW = 3;

export interface SeatlessGrid extends Pick<Grid, 'box'> {
  readonly frame: Frame;
  readonly mode: SeatlessMode;
  /** CSS pixels to one of the picture's. */
  readonly scale: number;
}

export function seatlessGrid(frame: Frame): SeatlessGrid {
  const { safe } = frame;
  const mode = safe.width / safe.height >= LEAST_WIDE_SHAPE ? 'wide' : 'tall';
  const [across, down] = PICTURES[mode].size;
  const scale = Math.max(0.02, Math.min(safe.width / across, safe.height / down));
  const origin = rectAround(centreOf(safe), across * scale, down * scale);
  return {
    frame,
    mode,
    scale,
    box: (x, y, width, height) => ({
      x: origin.x + x * scale,
      y: origin.y + y * scale,
      width: width * scale,
      height: height * scale,
    }),
  };
}

/** How much room a character has above the rim. On a wide screen, the title and the code hang over those at the ends. */
function headroomAt({ frame: { safe }, mode, scale }: SeatlessGrid, x: number, rimY: number, hatWidth: number): number {
  const { margin, title } = PICTURES[mode];
  const isUnderCorner = Math.min(x - safe.x, safe.x + safe.width - x) - hatWidth / 2 < (margin[0] + title[0]) * scale;
  return mode === 'wide' && isUnderCorner ? rimY - safe.y - (margin[1] + title[1]) * scale : Infinity;
}

/** A character behind the rim, above the middle of its plate. `size` is the picture's pixels to a unit of its drawing. */
export function seatBehind(grid: SeatlessGrid, horizon: number, plate: Rect, size: number, isRaised = false): SeatBox {
  const { frame, scale } = grid;
  const level = FIGURE.rimLevel + (isRaised ? FIGURE.rise : 0);
  const dropAt = (x: number) => rimDrop(frame.width, x);
  const { x } = centreOf(plate);
  const [y, head] = [horizon + dropAt(x) - level * size * scale, HEAD_SIZE * size * scale];
  const rim = { level, slope: (dropAt(x + 1) - dropAt(x - 1)) / 2 };
  const mostGrowth = headroomAt(grid, x, horizon + dropAt(x), head / 2) / (FIGURE.height * size * scale);
  return {
    plate: { ...plate, y: plate.y + dropAt(x) },
    head: rectAround({ x, y }, head, head),
    figure: { rim, isRaised, growth: Math.min(isRaised ? RAISED_GROWTH : GROWTH, mostGrowth) },
  };
}

export interface SeatlessZones {
  /** These two are in the picture's pixels. */
  readonly rim: number;
  readonly plateHeight: number;
  readonly prompt: Rect;
  readonly clock: Rect;
  /** For the card that opens a match. The first turn needs nothing that lies there. */
  readonly opening: Rect;
}

function seatEveryone(grid: SeatlessGrid, players: number, horizon: number, { rim, plateHeight }: SeatlessZones) {
  const { size, margin, plateWidth, figureScale } = PICTURES[grid.mode];
  const [inner, gap] = [size[0] - 2 * margin[0], plateHeight * 0.1];
  const rows = grid.mode === 'tall' && players > MOST_IN_ROW ? 2 : 1;
  const stride = Math.min(plateWidth + gap, (inner + gap) / (players + rows - 1));
  const width = stride * rows - gap;
  return range(players).map((seat) => {
    const x = size[0] / 2 + (seat - (players - 1) / 2) * stride - width / 2;
    const plate = grid.box(x, rim + 1.5 * gap + (seat % rows) * (plateHeight + gap), width, plateHeight);
    const isRaised = rows > 1 && players > MOST_IN_ROW + 1 && seat % 2 === 1;
    return seatBehind(grid, horizon, plate, Math.min(figureScale, (stride * 1.2) / FIGURE.width), isRaised);
  });
}

/** Everyone sits behind the rim, in playing order from the left. A stage lays its code where a watcher has the tools. */
export function seatlessLayout(grid: SeatlessGrid, players: number, zones: SeatlessZones): TableLayout {
  const { frame, mode, scale, box } = grid;
  const picture = PICTURES[mode];
  const { safe } = frame;
  const [side, top] = [picture.margin[0] * scale, safe.y + picture.margin[1] * scale];
  const unit = picture.unit * scale;
  const tool = Math.max(SMALLEST_TOOL, 40 * unit);
  // Where a finger needs more than the picture gives, the tools grow away from the faces.
  const toolsTop = Math.max(safe.y + 2, top + 40 * unit - tool);
  const horizon = box(0, zones.rim, 0, 0).y;
  return {
    mode,
    unit,
    horizon,
    title: { ...box(0, 0, ...picture.title), x: safe.x + side, y: top },
    tools: { x: safe.x + safe.width - side - tool * 3.2, y: toolsTop, width: tool * 3.2, height: tool },
    prompt: zones.prompt,
    desk: NOWHERE,
    seats: seatEveryone(grid, players, horizon, zones),
    seatless: {
      clock: zones.clock,
      opening: zones.opening,
      smallestText: Math.max(SMALLEST_TEXT, picture.smallestText * scale),
    },
  };
}

/** The place of a desk and of all that lies on one, which a seatless table does not have. */
export const NOWHERE: Rect = { x: 0, y: 0, width: 0, height: 0 };
