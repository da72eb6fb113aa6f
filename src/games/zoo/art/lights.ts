import { box, fill, outward, oval, placed } from '../../../art/brush.ts';
import type { Art, Piece } from '../../../art/piece.ts';
import { centreOf, type Rect } from '../../../scene/geometry.ts';

const SIZE = 100;

/** Light in a square of side 100, which is stretched, so its pixel ratio is its own and not the screen's. */
function light(key: string, ratio: number, paint: Art['paint']): Art {
  return { key: `zoo:light:${key}`, width: SIZE, height: SIZE, minRatio: ratio, maxRatio: ratio, paint };
}

/** A light stretched over a rectangle. */
export function lightIn(id: string, art: Art, rect: Rect, alpha = 1): Piece {
  return { id, art, ...centreOf(rect), scaleX: rect.width / SIZE, scaleY: rect.height / SIZE, alpha };
}

export const SHADE = light('shade', 1, (context) => fill(context, box(0, 0, SIZE, SIZE), '#050b1c'));

export const SPOTLIGHT = light('spotlight', 4, (context) => {
  fill(context, 'M36 0H64L100 100H0Z', '#ffe9a038');
  fill(context, 'M42 0H58L86 100H14Z', '#ffe9a040');
});

export const haloArt = (colour: string) =>
  light(`halo:${colour}`, 1, (context) =>
    fill(context, oval(50, 50, 50), outward(context, 50, 50, 50, [`${colour}d0`, `${colour}80`, `${colour}00`])),
  );

export const raysArt = (colour: string) =>
  light(`rays:${colour}`, 3, (context) => {
    const glow = outward(context, 0, 0, 50, [colour, `${colour}b0`, `${colour}00`]);
    for (let angle = 0; angle < 360; angle += 24)
      placed(context, 50, 50, 1, () => fill(context, 'M0 0L-6-50H6Z', glow), angle);
  });
