import { box, type Context, clipped, downward, fill, outward, oval, placed, shadowed, stroke } from './brush.ts';
import { fraction, times } from './maths.ts';
import type { Art, Piece, Vista } from './piece.ts';

/** What both places share: a curved table, and behind it two wings of buildings that keep the centre free. */
export interface Stage extends Vista {
  /** CSS pixels to one unit of scenery. A wing is about 330 units wide and 240 high. */
  readonly unit: number;
  /** How far the table's edge drops towards the sides. */
  readonly sag: number;
  /** The outer ends of the wings, and the level that they stand on. */
  readonly left: number;
  readonly right: number;
  readonly ground: number;
}

const sagOf = (width: number) => Math.min(width * 0.02, 30);

/** How far below the horizon the table's edge lies at `x`, on a screen of this width. */
export const rimDrop = (width: number, x: number) => sagOf(width) * ((2 * x - width) / (width + 18)) ** 2;

export function stageOf(vista: Vista): Stage {
  const { width, height, horizon } = vista;
  // Never zero, even in a collapsed frame: the painters step across the screen in units.
  const unit = Math.max(0.1, Math.min(horizon / 290, width / 660));
  const sag = sagOf(width);
  const margin = (width - 660 * unit) * 0.04;
  return { width, height, horizon, unit, sag, left: margin, right: width - margin, ground: horizon + sag * 0.35 };
}

/** The far edge of the table, lowered by `drop`. */
export function tableEdge({ width, horizon, sag }: Stage, drop = 0): string {
  return `M-9 ${horizon + sag + drop}Q${width / 2} ${horizon - sag + drop} ${width + 9} ${horizon + sag + drop}`;
}

/** Paints only on the far side of the table. */
export function beyondTable(context: Context, stage: Stage, paint: () => void): void {
  clipped(context, `${tableEdge(stage)}V0H-9Z`, paint);
}

/** The table's rim, as stripes from its far side to its near one. */
export function tableRim(context: Context, stage: Stage, stripes: readonly string[]): void {
  const stripe = Math.max(1.5, 2.4 * stage.unit);
  const depth = stripe * stripes.length;
  shadowed(context, '#05020fcc', depth, depth * 0.6, () =>
    stroke(context, tableEdge(stage, depth / 2), '#000', depth - stripe),
  );
  for (const [index, colour] of stripes.entries())
    stroke(context, tableEdge(stage, index * stripe), colour, stripe + 0.7);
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

/** The same piece, never baked finer than one pixel to a CSS pixel. */
export const soft = (piece: Piece): Piece => ({ ...piece, art: { ...piece.art, maxRatio: 1 } });

const WASH_SIZE = 96;

/** A smooth gradient from `top` to `bottom`, painted small in a square of side 1 and stretched. */
function wash(
  id: string,
  { width }: Stage,
  top: number,
  bottom: number,
  paint: (context: Context) => CanvasGradient,
): Piece {
  const art: Art = {
    key: id,
    width: WASH_SIZE,
    height: WASH_SIZE,
    maxRatio: 1,
    paint: (context) => placed(context, 0, 0, WASH_SIZE, () => fill(context, box(0, 0, 1, 1), paint(context))),
  };
  return {
    id,
    art,
    x: width / 2,
    y: (top + bottom) / 2,
    scaleX: (width + 2) / WASH_SIZE,
    scaleY: (bottom - top + 2) / WASH_SIZE,
  };
}

export function sky(id: string, stage: Stage, colours: readonly string[]): Piece {
  return wash(id, stage, 0, stage.horizon, (context) => downward(context, 0, 0.9, colours));
}

/** The tablecloth, in colours from its lit centre to its corners. */
export function cloth(id: string, stage: Stage, colours: readonly string[]): Piece {
  return wash(id, stage, stage.horizon, stage.height, (context) => outward(context, 0.5, 0.25, 0.8, colours));
}

/** Small art, painted in units round its centre, on which it turns. */
export function prop(key: string, { unit }: Stage, width: number, height: number, paint: Art['paint']): Art {
  return {
    key,
    width: width * unit,
    height: height * unit,
    maxRatio: 2,
    paint: (context) => placed(context, (width * unit) / 2, (height * unit) / 2, unit, () => paint(context)),
  };
}

/** A range of rolling hills across the screen, about `rise` units above the horizon. */
export function hills({ width, horizon, sag, unit }: Stage, rise: number, length: number, phase: number): string {
  const points = times(81, (step) => {
    const x = (step / 80) * width;
    const along = (x - width / 2) / (length * unit) + phase;
    return `L${x} ${horizon - rise * unit * (1 + 0.26 * Math.sin(along) + 0.12 * Math.sin(along * 2.3))}`;
  });
  return `M0 ${horizon + sag}${points.join('')}V${horizon + sag}Z`;
}

/** Where something is that crosses the screen from the left once in `seconds`, having begun `start` of the way over. */
export function crossing({ width, unit }: Stage, clock: number, seconds: number, start: number): number {
  return fraction(start + clock / seconds) * (width + 220 * unit) - 110 * unit;
}

export function sunArt(stage: Stage): Art {
  return prop('sun', stage, 200, 200, (context) => {
    fill(context, oval(0, 0, 100), outward(context, 0, 0, 100, ['#fff6c8', '#fff0b08c', '#ffe9a026', '#ffe9a000']));
    fill(context, oval(0, 0, 28), outward(context, -5, -7, 36, ['#fffef0', '#fff3a8', '#ffd24d']));
  });
}

const CLOUD = 'M-66 22a15 15 0 0 1 6-29a21 21 0 0 1 29-10a27 27 0 0 1 51 3a19 19 0 0 1 29 12a13 13 0 1 1 12 24Z';

/** Clouds that drift across the sky. */
export function clouds(stage: Stage, count: number): (clock: number, alpha?: number) => Piece[] {
  const art = prop('cloud', stage, 170, 80, (context) => {
    fill(context, CLOUD, downward(context, -20, 24, ['#fff', '#fff', '#d6e4fa']));
  });
  return (clock, alpha = 0.92) =>
    times(count, (index) => {
      const scale = 1 - (index % 3) * 0.2;
      const x = crossing(stage, clock, 170 / scale, 0.3 + index * 0.27);
      return {
        id: `cloud-${index}`,
        art,
        x,
        y: stage.horizon * (0.22 + fraction(0.5 + index * 0.62) * 0.38),
        scaleX: scale,
        scaleY: scale,
        alpha,
      };
    });
}
