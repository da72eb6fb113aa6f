export interface Point {
  readonly x: number;
  readonly y: number;
}

/** In CSS pixels, from its top left corner. */
export interface Rect extends Point {
  readonly width: number;
  readonly height: number;
}

export function centreOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** The point that far across and down a rectangle, both from 0 to 1. */
export function pointIn({ x, y, width, height }: Rect, across: number, down: number): Point {
  return { x: x + width * across, y: y + height * down };
}

export function rectAround({ x, y }: Point, width: number, height: number): Rect {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** `count` boxes of one width, centred in an area. They overlap where `gap` would not let them fit. */
export function spread(area: Rect, count: number, width: number, gap: number): Rect[] {
  const stride = count > 1 ? Math.min(width + gap, (area.width - width) / (count - 1)) : 0;
  const start = area.x + (area.width - width - stride * (count - 1)) / 2;
  return Array.from({ length: count }, (_, index) => ({ ...area, x: start + stride * index, width }));
}

/** Cuts an area into equal columns. */
export function columns(area: Rect, count: number, gap: number): Rect[] {
  return spread(area, count, (area.width - gap * (count - 1)) / count, gap);
}
