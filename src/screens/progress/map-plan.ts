import { clamp, scatter, times } from '../../art/maths.ts';
import type { Clearing, MapPlan } from '../../art/scenery/map.ts';
import { itemAt, lastOf } from '../../core/lists.ts';
import type { Point } from '../../scene/geometry.ts';

/** Points between two stops. */
const STEPS = 12;
const SCENERY_TRIES = 700;
const LARGE_TRIES = 560;

export interface MapLayout extends MapPlan {
  readonly stops: readonly Point[];
  readonly sideStops: readonly Point[];
  /** A stop's width. */
  readonly stopSize: number;
}

const distance = (one: Point, other: Point) => Math.hypot(one.x - other.x, one.y - other.y);

/** A Catmull-Rom curve through the points. */
function curveThrough(points: readonly Point[]): Point[] {
  const at = (index: number) => itemAt(points, clamp(index, 0, points.length - 1));
  return times((points.length - 1) * STEPS + 1, (step) => {
    const [index, t] = [Math.floor(step / STEPS), (step % STEPS) / STEPS];
    const along = (axis: 'x' | 'y') => {
      const [a, b, c, d] = [at(index - 1)[axis], at(index)[axis], at(index + 1)[axis], at(index + 2)[axis]];
      return b + (t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / 2;
    };
    return { x: along('x'), y: along('y') };
  });
}

/** For each stop that a side path leaves, a gap of its own beside that stop in its row, as the index before the gap. */
function gapsBeside(forks: readonly number[], columns: number): number[] {
  const taken: number[] = [];
  for (const index of forks) taken.push(index % columns === 0 || taken.includes(index - 1) ? index : index - 1);
  return taken;
}

/**
 * Winds a road through the stops, row by row from the near left corner up to the horizon. `forks` are the indexes, in
 * order, of the stops from which a path leads to a side stop.
 */
export function layOutMap(width: number, height: number, count: number, forks: readonly number[] = []): MapLayout {
  const columns = height > width * 1.25 ? 3 : 4;
  const rows = Math.ceil(count / columns);
  const horizon = Math.min(height * 0.26, width * 0.4);
  const [across, down] = [width / (columns + 0.25), (height - horizon) / rows];
  const stopSize = clamp(Math.min(across * 0.56, down * 0.56), 36, 120);
  const stops = times(count, (index) => {
    const row = Math.floor(index / columns);
    const column = row % 2 ? columns - 1 - (index % columns) : index % columns;
    // Each row climbs a little, so that the road never runs level.
    const climb = ((index % columns) / (columns - 1) - 0.5) * 0.14 + (index % 2 ? 0.05 : -0.05);
    return { x: (column + 0.625) * across, y: height - (row + 0.6 + climb) * down };
  });
  const sideStops = gapsBeside(forks, columns).map((index) => {
    const [one, other] = [itemAt(stops, index), itemAt(stops, index + 1)];
    return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 - down * 0.46 };
  });
  const waypoints = stops.flatMap((stop, index) => {
    const next = stops[index + 1];
    if (!next || (index + 1) % columns > 0) return [stop];
    return [stop, { x: stop.x + Math.sign(stop.x - width / 2) * across * 0.42, y: (stop.y + next.y) / 2 }];
  });
  const road = curveThrough([{ x: -20, y: height - down * 0.2 }, ...waypoints]);
  const roadWidth = stopSize * 0.32;

  const clearings: Clearing[] = [];
  for (let attempt = 0; attempt < SCENERY_TRIES; attempt++) {
    // The large props take their pick, and the small ones fill a few of the gaps.
    const isLarge = attempt < LARGE_TRIES;
    const size = stopSize * (isLarge ? 0.95 : 0.5);
    const foot = {
      x: size * 0.4 + scatter(attempt, 1) * (width - size * 0.8),
      y: horizon + size + scatter(attempt, 2) * (height - horizon - size * 1.1),
    };
    const middle = { x: foot.x, y: foot.y - size * 0.4 };
    const isClear =
      road.every((point) => distance(point, middle) > size * 0.5 + roadWidth * 0.6) &&
      stops.every(({ x, y }) => distance({ x, y: y + stopSize * 0.15 }, middle) > stopSize * 0.7 + size * 0.45) &&
      sideStops.every((stop) => distance(stop, middle) > stopSize * 0.45 + size * 0.45) &&
      clearings.every((other) => distance(other, foot) > (size + other.size) * 0.72);
    if (isClear) clearings.push({ ...foot, size, isLarge });
  }
  clearings.sort((one, other) => one.y - other.y);

  const path = `M${[...road, lastOf(stops)].map(({ x, y }) => `${x} ${y}`).join('L')}`;
  const sidePaths = forks
    .map(
      (fork, index) => `M${[itemAt(stops, fork), itemAt(sideStops, index)].map(({ x, y }) => `${x} ${y}`).join('L')}`,
    )
    .join('');
  return { width, height, horizon, road: path, sidePaths, roadWidth, clearings, stops, sideStops, stopSize };
}
