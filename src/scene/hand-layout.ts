import type { Rect } from './geometry.ts';
import type { Frame, Grid, TableLayout } from './layout.ts';

/** What both games' hands have, besides the places that they share with a whole table. */
export interface HandLayout extends TableLayout {
  /** The menu, whose turn it is, and the clock. */
  readonly bar: Rect;
  /** Out of turn. No move that cannot be undone ever lies here, since a tap may come late. */
  readonly reactions: Rect;
}

/** In units: the least that each way up is drawn for, and the most that it spreads over. */
const SIZES = {
  tall: { least: [360, 620], most: [440, 800], bar: 54 },
  low: { least: [640, 340], most: [820, 420], bar: 48 },
} as const;

export const HAND_MARGIN = 8;

export interface HandGrid extends Omit<Grid, 'typeScale'> {
  readonly bar: Rect;
  /** Where the bar ends. */
  readonly top: number;
  /** A band across the hand, within its margins, from one share of its width to another. */
  row(y: number, height: number, from?: number, to?: number): Rect;
}

export function handGridOf({ safe }: Frame): HandGrid {
  const mode = safe.width < 1.1 * safe.height ? 'tall' : 'low';
  const { least, most, bar } = SIZES[mode];
  const unit = Math.max(0.05, Math.min(safe.width / least[0], safe.height / least[1]));
  const [width, height] = [Math.min(most[0], safe.width / unit), Math.min(most[1], safe.height / unit)];
  const left = safe.x + (safe.width - width * unit) / 2;
  const box = (x: number, y: number, across: number, down: number) => ({
    x: left + x * unit,
    y: safe.y + y * unit,
    width: across * unit,
    height: down * unit,
  });
  const inner = width - 2 * HAND_MARGIN;
  return {
    mode,
    unit,
    width,
    height,
    box,
    bar: { ...safe, height: bar * unit },
    top: bar,
    row: (y, down, from = 0, to = 1) => box(HAND_MARGIN + inner * from, y, inner * (to - from), down),
  };
}

/** Cuts an area into equal cells, in reading order. */
export function cellsOf(area: Rect, across: number, down: number, gap: number): Rect[] {
  const [width, height] = [(area.width + gap) / across - gap, (area.height + gap) / down - gap];
  return Array.from({ length: across * down }, (_, index) => ({
    x: area.x + (index % across) * (width + gap),
    y: area.y + Math.floor(index / across) * (height + gap),
    width,
    height,
  }));
}
