import { band, type Stage } from '../../../art/backdrop.ts';
import { GLINT, GOLD, oval, STAR, stamp, stroke } from '../../../art/brush.ts';
import { clamp, TURN } from '../../../art/maths.ts';
import type { Piece } from '../../../art/piece.ts';

const SIGNS = 24;

/** The ring of stars that is stitched into the velvet. */
export function summoningCircle(stage: Stage): Piece[] {
  const { width, height, horizon } = stage;
  const depth = height - horizon;
  const radius = clamp(depth * 1.25, width * 0.36, width * 0.56);
  const reach = Math.min(depth * 0.38, radius * 0.7);
  const centre = horizon + depth * 0.5;
  const piece = band('circle', stage, centre - reach - 2, centre + reach + 2, (context) => {
    context.translate(width / 2, centre);
    context.scale(radius / 100, reach / 100);
    for (const ring of [98, 78]) stroke(context, oval(0, 0, ring), GOLD, 1.1);
    for (let sign = 0; sign < SIGNS; sign++) {
      const angle = (sign / SIGNS) * TURN;
      const [x, y] = [Math.sin(angle) * 88, Math.cos(angle) * 88];
      stamp(context, sign % 2 ? GLINT : STAR, x, y, sign % 2 ? 3 : 5, GOLD, (-sign / SIGNS) * 360);
    }
  });
  // Too faint to be worth a finer texture.
  return [{ ...piece, art: { ...piece.art, maxRatio: 1 }, alpha: 0.09 }];
}
