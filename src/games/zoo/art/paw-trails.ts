import type { Stage } from '../../../art/backdrop.ts';
import type { Piece } from '../../../art/piece.ts';
import { pawPrint } from './symbols.ts';

/** A trail of paw prints on the felt, on one side (-1 or 1) of the cards. */
function trail(stage: Stage, side: number): Piece {
  const { width, height, horizon } = stage;
  const size = Math.min((height - horizon) * 0.62, width * 0.42);
  return {
    id: `trail${side}`,
    x: width / 2 + side * (width / 2 - size * 0.55),
    y: horizon + (height - horizon) * 0.48,
    scaleX: side,
    art: {
      key: 'trail',
      width: size,
      height: size,
      maxRatio: 1,
      paint(context) {
        context.scale(size / 100, size / 100);
        for (let step = 0; step < 6; step++) {
          pawPrint(
            context,
            82 - step * step * 2.2 - (step % 2) * 13,
            88 - step * 16 + (step % 2) * 6,
            0.72,
            '#04241433',
            -step * 11,
          );
        }
      },
    },
  };
}

export const pawTrails = (stage: Stage): Piece[] => [trail(stage, -1), trail(stage, 1)];
