import { band, type Stage } from '../../../../art/backdrop.ts';
import { CREAM, darker, stamp } from '../../../../art/brush.ts';
import { clamp } from '../../../../art/maths.ts';
import type { Piece } from '../../../../art/piece.ts';
import type { Table } from '../../../../art/scenery/description.ts';

/** Rows of one emblem, woven faintly into the cloth. */
function woven(stage: Stage, emblem: string): Piece[] {
  const { width, height, horizon } = stage;
  const gap = clamp(Math.max(width, height) / 10, 64, 170);
  const half = Math.ceil(width / 2 / gap);
  const piece = band('weave', stage, horizon + gap * 0.3, height, (context) => {
    for (let row = 1; (row - 0.5) * gap * 0.6 < height - horizon; row++)
      for (let column = -half; column <= half; column++) {
        const [x, y] = [width / 2 + (column + (row % 2) / 2) * gap, horizon + row * gap * 0.6];
        stamp(context, emblem, x, y, gap * 0.12, CREAM, row % 2 ? 14 : -14);
      }
  });
  return [{ ...piece, art: { ...piece.art, maxRatio: 1 }, alpha: 0.055 }];
}

/** A table in a place's colours. The `emblem` is a path of radius 1. */
export const velvet = (cloth: string, rim: string, emblem: string): Table => ({
  cloth: [cloth, darker(cloth, 0.22), darker(cloth, 0.5)],
  // Moonlight would turn every cloth the same dark blue.
  fastness: 0.7,
  rim,
  motif: (stage) => woven(stage, emblem),
});
