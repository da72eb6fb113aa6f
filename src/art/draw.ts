import { TURN } from './maths.ts';
import { type Art, bake, type Piece } from './piece.ts';

const baked = new WeakMap<Art, { readonly ratio: number; readonly canvas: HTMLCanvasElement }>();

function bakeOnce(art: Art, ratio: number): HTMLCanvasElement {
  const known = baked.get(art);
  if (known?.ratio === ratio) return known.canvas;
  const canvas = bake(art, ratio);
  baked.set(art, { ratio, canvas });
  return canvas;
}

/** Paints pieces back to front. Each `Art` object is baked once, at the context's scale, so load its pictures first. */
export function drawPieces(context: CanvasRenderingContext2D, pieces: readonly Piece[]): void {
  const ratio = context.getTransform().a;
  for (const { art, x, y, scaleX = 1, scaleY = 1, angle = 0, alpha = 1 } of pieces) {
    if (alpha <= 0) continue;
    const bleed = art.bleed ?? 0;
    const [width, height] = [art.width + 2 * bleed, art.height + 2 * bleed];
    context.save();
    context.globalAlpha *= alpha;
    context.translate(x, y);
    context.rotate((angle / 360) * TURN);
    context.scale(scaleX, scaleY);
    context.drawImage(bakeOnce(art, ratio), -width / 2, -height / 2, width, height);
    context.restore();
  }
}
