/** A picture that can paint itself at any pixel ratio. Two with the same key and size look the same. */
export interface Art {
  readonly key: string;
  /** In CSS pixels. `paint` fills the box from (0, 0) to (width, height). */
  readonly width: number;
  readonly height: number;
  /** Room kept round the box for a shadow or a glow. */
  readonly bleed?: number;
  /** Caps the pixel ratio, for soft pictures that would waste a large texture. */
  readonly maxRatio?: number;
  /** Raises the pixel ratio, for line art that is shown tilted and would blur. */
  readonly minRatio?: number;
  paint(context: CanvasRenderingContext2D): void;
}

/** Art in its place. A list of pieces is drawn back to front. */
export interface Piece {
  /** Stays the same while the piece moves, so that a scene can animate it. */
  readonly id: string;
  readonly art: Art;
  /** The centre, in CSS pixels. */
  readonly x: number;
  readonly y: number;
  readonly scaleX?: number;
  readonly scaleY?: number;
  /** Degrees, clockwise. */
  readonly angle?: number;
  readonly alpha?: number;
}

/** The space that scenery fills. The table's far edge crosses the middle of the screen at `horizon`. */
export interface Vista {
  readonly width: number;
  readonly height: number;
  readonly horizon: number;
}

/** A place at one instant. `clock` is in seconds; `hour` runs 0 (noon), 0.25 (dusk), 0.5 (midnight), 0.75 (dawn), 1. */
export type Scenery = (clock: number, hour: number) => readonly Piece[];

/** Paints art onto a canvas of its own, bleed included. */
export function bake(art: Art, pixelRatio: number): HTMLCanvasElement {
  const ratio = Math.max(art.minRatio ?? 0, Math.min(pixelRatio, art.maxRatio ?? pixelRatio));
  const bleed = art.bleed ?? 0;
  const [width, height] = [art.width + 2 * bleed, art.height + 2 * bleed];
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(width * ratio));
  canvas.height = Math.max(1, Math.round(height * ratio));
  const context = canvas.getContext('2d');
  if (context) {
    context.scale(canvas.width / width, canvas.height / height);
    context.translate(bleed, bleed);
    context.imageSmoothingQuality = 'high';
    art.paint(context);
  }
  return canvas;
}
