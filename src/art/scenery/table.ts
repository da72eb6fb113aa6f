import { type Stage, tableEdge } from '../backdrop.ts';
import { box, type Context, darker, fill, INK, lighter, mix, outward, placed, stroke } from '../brush.ts';
import type { Piece } from '../piece.ts';
import type { Table } from './description.ts';
import { type Light, lit } from './light.ts';

const CLOTH_SIZE = 96;

const rimWidth = ({ unit }: Stage) => Math.max(6, 10 * unit);

/** How far below the horizon the rim and its shadow end. */
export const rimDepth = (stage: Stage) => stage.sag + rimWidth(stage) * 3;

export const clothIn = ({ cloth, fastness = 0 }: Table, light: Light) =>
  cloth.map((colour) => darker(mix(lit(colour, light), colour, fastness), 0.25 * light.stars));

/** A smooth pool of light, painted small and stretched. */
export function clothPiece({ width, height, horizon }: Stage, table: Table, light: Light): Piece {
  const colours = clothIn(table, light);
  const paint = (context: Context) =>
    placed(context, 0, 0, CLOTH_SIZE, () => fill(context, box(0, 0, 1, 1), outward(context, 0.5, 0.25, 0.8, colours)));
  return {
    id: `cloth:${light.name}`,
    art: { key: `cloth:${colours}`, width: CLOTH_SIZE, height: CLOTH_SIZE, maxRatio: 1, paint },
    x: width / 2,
    y: (horizon + height) / 2,
    scaleX: (width + 2) / CLOTH_SIZE,
    scaleY: (height - horizon + 2) / CLOTH_SIZE,
  };
}

/** Ends the land at the table. The cast lean on the rim, so its outline is as dark as theirs. */
export function paintRim(context: Context, stage: Stage, { rim }: Table, light: Light): void {
  // The table has lamps of its own, so the hour tints the rim only a little.
  const [width, colour] = [rimWidth(stage), mix(rim, lit(rim, light), 0.4)];
  const stripe = (middle: number, share: number, paint: string) =>
    stroke(context, tableEdge(stage, middle * width), paint, share * width);
  // Rubbing out what was painted over the table is much quicker than clipping every prop.
  context.globalCompositeOperation = 'destination-out';
  fill(context, `${tableEdge(stage)}V${stage.height}H-9Z`, INK);
  context.globalCompositeOperation = 'source-over';
  stripe(1.5, 1.2, '#14052b38');
  stripe(0.6, 1.6, INK);
  stripe(0.6, 1, colour);
  stripe(0.95, 0.3, darker(colour, 0.2));
  stripe(0.28, 0.2, lighter(colour, 0.45));
}
