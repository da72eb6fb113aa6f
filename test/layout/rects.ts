export const SLACK = 0.01;

export function frameOf(width, height, [top, right, bottom, left] = [0, 0, 0, 0]) {
  const safe = { x: left, y: top, width: width - left - right, height: height - top - bottom };
  return { width, height, ratio: 1, safe };
}

export const named = (name, rects) =>
  Object.fromEntries(Object.entries(rects).map(([key, rect]) => [`${name} ${key}`, rect]));
export const picked = (layout, ...names) => Object.fromEntries(names.map((name) => [name, layout[name]]));
export const shared = (first, second, start, size) =>
  Math.min(first[start] + first[size], second[start] + second[size]) - Math.max(first[start], second[start]);
export const overlap = (first, second) =>
  shared(first, second, 'x', 'width') > SLACK && shared(first, second, 'y', 'height') > SLACK;

export function outside(area, rects) {
  const fits = (rect, start, size) => rect[size] > 0 && shared(area, rect, start, size) > rect[size] - SLACK;
  return Object.entries(rects).flatMap(([name, rect]) =>
    fits(rect, 'x', 'width') && fits(rect, 'y', 'height') ? [] : [`${name} is out of its area`],
  );
}

/** What is wrong with rectangles that are on show together in an area. */
export function clashes(area, rects) {
  const entries = Object.entries(rects);
  const overlaps = entries.flatMap(([name, rect], index) =>
    entries
      .slice(0, index)
      .flatMap(([other, otherRect]) => (overlap(rect, otherRect) ? [`${name} overlaps ${other}`] : [])),
  );
  return [...outside(area, rects), ...overlaps];
}
