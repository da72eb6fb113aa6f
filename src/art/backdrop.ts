import { placed } from './brush.ts';
import type { Art, Piece, Vista } from './piece.ts';

/** The measures of a backdrop: a curved table, and behind it two wings of props that keep the centre free. */
export interface Stage extends Vista {
  /** CSS pixels to one unit of scenery. A wing is at least 300 units wide and 260 high. */
  readonly unit: number;
  /** How far the table's edge drops towards the sides. */
  readonly sag: number;
}

const sagOf = (width: number) => Math.min(width * 0.02, 30);

/** How far below the horizon the table's edge lies at `x`, on a screen of this width. */
export const rimDrop = (width: number, x: number) => sagOf(width) * ((2 * x - width) / (width + 18)) ** 2;

export function stageOf({ width, height, horizon }: Vista): Stage {
  // Never zero, even in a collapsed frame: the painters step across the screen in units.
  const unit = Math.max(0.1, Math.min(horizon / 260, width / 600));
  return { width, height, horizon, unit, sag: sagOf(width) };
}

/** The far edge of the table, lowered by `drop`. */
export function tableEdge({ width, horizon, sag }: Stage, drop = 0): string {
  return `M-9 ${horizon + sag + drop}Q${width / 2} ${horizon - sag + drop} ${width + 9} ${horizon + sag + drop}`;
}

const MAX_BAND_PIXELS = 2400;

/** A still strip of the screen from `top` to `bottom`, painted in the screen's coordinates. */
export function band(id: string, stage: Stage, top: number, bottom: number, paint: Art['paint']): Piece {
  const { width } = stage;
  const [start, height] = [Math.floor(top), Math.ceil(bottom) - Math.floor(top)];
  const art: Art = {
    key: `${id}:${stage.height}:${stage.horizon}`,
    width,
    height,
    maxRatio: Math.max(1, MAX_BAND_PIXELS / width),
    paint: (context) => placed(context, 0, -start, 1, () => paint(context)),
  };
  return { id, art, x: width / 2, y: start + height / 2 };
}
