import { box, CREAM, fill, INK, stroke, widthOfText, write } from './brush.ts';
import { clamp } from './maths.ts';
import type { Art } from './piece.ts';

/** One line in a bubble whose tail points up, `tail` pixels to the right of its middle. */
export function speechArt(line: string, size: number, tail: number): Art {
  const [width, height] = [Math.ceil(widthOfText(line, size) + size * 1.4), Math.round(size * 1.9)];
  const x = clamp(width / 2 + tail, size * 1.2, width - size * 1.2);
  return {
    key: `speech:${line}:${tail}`,
    width,
    height,
    bleed: Math.ceil(size),
    paint(context) {
      const parts = [
        box(0, 0, width, height, size * 0.8),
        `M${x - size * 0.45} 2L${x} ${size * -0.65}L${x + size * 0.45} 2Z`,
      ];
      for (const part of parts) stroke(context, part, INK, size * 0.3);
      for (const part of parts) fill(context, part, CREAM);
      write(context, line, width / 2, height / 2, { size, colour: INK });
    },
  };
}
