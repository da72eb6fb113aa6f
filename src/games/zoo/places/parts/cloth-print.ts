import { type Context, fill, placed, stroke } from '../../../../art/brush.ts';
import type { Table } from '../../../../art/scenery/description.ts';

/** Where the marks lie in a square of side 100, with their sizes and angles. The middle of the table stays plain. */
const MARKS = [
  [16, 14, 0.8, -20],
  [52, 10, 0.55, 25],
  [34, 42, 0.7, 10],
  [10, 62, 0.55, 40],
  [66, 58, 0.5, -30],
  [40, 84, 0.8, -12],
] as const;
const DYE = '#0a041c2e';

/** One mark of about radius 10, printed here and there on both sides of the cloth. A `width` draws it as a line. */
export const clothPrint =
  (mark: string, width?: number): Table['motif'] =>
  (stage) => {
    const depth = stage.height - stage.horizon;
    const size = Math.min(depth * 0.66, stage.width * 0.44);
    const paint = (context: Context) => {
      const print = () => (width ? stroke(context, mark, DYE, width) : fill(context, mark, DYE));
      context.scale(size / 100, size / 100);
      for (const [x, y, scale, angle] of MARKS) placed(context, x, y, scale, print, angle);
    };
    const art = { key: `print:${mark}`, width: size, height: size, maxRatio: 1, paint };
    return [-1, 1].map((side) => ({
      id: `print${side}`,
      art,
      x: (stage.width + side * (stage.width - size)) / 2,
      y: stage.horizon + depth * 0.48,
      scaleX: -side,
    }));
  };
