import { fontOfSize, writtenCharacters } from './font.ts';
import { TURN, times } from './maths.ts';

export type Context = CanvasRenderingContext2D;
type Paint = string | CanvasGradient;
/** A path, or its SVG notation. */
type Shape = Path2D | string;

export const INK = '#2a1636';
export const CREAM = '#fff8e8';
export const GOLD = '#ffd978';

/** In CSS pixels. */
export const SMALLEST_TEXT = 11;

/** A four-pointed glint of radius 1 round the origin. */
export const GLINT = 'M0-1Q.12-.12 1 0Q.12.12 0 1Q-.12.12-1 0Q-.12-.12 0-1Z';
/** A five-pointed star of radius 1 round the origin. */
export const STAR = 'M0-1L.28-.39L.95-.31L.46.15L.59.81L0 .48L-.59.81L-.46.15L-.95-.31L-.28-.39Z';

export function box(x: number, y: number, width: number, height: number, radius = 0): Path2D {
  const path = new Path2D();
  // Safari has `roundRect` only from 16.
  const corner = Math.max(0, Math.min(radius, width / 2, height / 2));
  const [right, bottom] = [x + width, y + height];
  path.moveTo(x + corner, y);
  path.arcTo(right, y, right, bottom, corner);
  path.arcTo(right, bottom, x, bottom, corner);
  path.arcTo(x, bottom, x, y, corner);
  path.arcTo(x, y, right, y, corner);
  path.closePath();
  return path;
}

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, Math.max(0, radiusX), Math.max(0, radiusY), 0, 0, TURN);
  return path;
}

export function fill(context: Context, shape: Shape, paint: Paint): void {
  context.fillStyle = paint;
  context.fill(new Path2D(shape));
}

export function stroke(context: Context, shape: Shape, paint: Paint, width: number): void {
  context.strokeStyle = paint;
  context.lineWidth = width;
  context.lineJoin = 'round';
  context.lineCap = 'round';
  context.stroke(new Path2D(shape));
}

function withStops(gradient: CanvasGradient, colours: readonly string[]): CanvasGradient {
  for (const [index, colour] of colours.entries()) gradient.addColorStop(index / (colours.length - 1), colour);
  return gradient;
}

export function downward(context: Context, top: number, bottom: number, colours: readonly string[]): CanvasGradient {
  return withStops(context.createLinearGradient(0, top, 0, bottom), colours);
}

export function across(context: Context, left: number, right: number, colours: readonly string[]): CanvasGradient {
  return withStops(context.createLinearGradient(left, 0, right, 0), colours);
}

export function outward(
  context: Context,
  x: number,
  y: number,
  radius: number,
  colours: readonly string[],
): CanvasGradient {
  return withStops(context.createRadialGradient(x, y, 0, x, y, radius), colours);
}

/** Paints with the origin moved, scaled and turned (in degrees). */
export function placed(context: Context, x: number, y: number, scale: number, paint: () => void, angle = 0): void {
  context.save();
  context.translate(x, y);
  context.scale(scale, scale);
  context.rotate((angle / 360) * TURN);
  paint();
  context.restore();
}

/** Fills a shape that is drawn round the origin, such as `STAR`. */
export function stamp(
  context: Context,
  shape: Shape,
  x: number,
  y: number,
  scale: number,
  paint: Paint,
  angle = 0,
): void {
  placed(context, x, y, scale, () => fill(context, shape, paint), angle);
}

export function clipped(context: Context, shape: Shape, paint: () => void): void {
  context.save();
  context.clip(new Path2D(shape));
  paint();
  context.restore();
}

/** Paints with a shadow. Canvas measures shadows in device pixels; this one follows the context's scale. */
export function shadowed(context: Context, colour: string, blur: number, drop: number, paint: () => void): void {
  const { a, b } = context.getTransform();
  const scale = Math.hypot(a, b);
  context.save();
  context.shadowColor = colour;
  context.shadowBlur = blur * scale;
  context.shadowOffsetY = drop * scale;
  paint();
  context.restore();
}

interface Lettering {
  readonly size: number;
  readonly colour: Paint;
  readonly outline?: string;
  /** Longer text is set smaller. */
  readonly maxWidth?: number;
}

/** How wide `write` would set a line. */
export function widthOfText(text: string, size: number): number {
  const context = document.createElement('canvas').getContext('2d');
  if (!context) return 0;
  context.font = fontOfSize(size);
  return context.measureText(text).width;
}

/** Writes one line, centred on (x, y). */
export function write(context: Context, text: string, x: number, y: number, lettering: Lettering): void {
  for (const character of text) writtenCharacters.add(character);
  context.font = fontOfSize(lettering.size);
  const size = lettering.size * Math.min(1, (lettering.maxWidth ?? Infinity) / context.measureText(text).width);
  const baseline = y + size * 0.35;
  context.font = fontOfSize(size);
  context.textAlign = 'center';
  if (lettering.outline) {
    context.strokeStyle = lettering.outline;
    context.lineWidth = size * 0.2;
    context.lineJoin = 'round';
    context.strokeText(text, x, baseline);
  }
  context.fillStyle = lettering.colour;
  context.fillText(text, x, baseline);
}

/** The red (0), green (1) or blue (2) of a `#rrggbb` colour. */
export function channelOf(colour: string, channel: number): number {
  return Number.parseInt(colour.slice(1 + 2 * channel, 3 + 2 * channel), 16);
}

/** Blends two `#rrggbb` colours, each channel by its own amount: 0 gives the first, 1 the second. */
export function blend(from: string, to: string, amountOf: (channel: number) => number): string {
  const channels = times(3, (channel) => {
    const start = channelOf(from, channel);
    return Math.round(start + (channelOf(to, channel) - start) * amountOf(channel));
  });
  return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

export const mix = (from: string, to: string, amount: number): string => blend(from, to, () => amount);
export const lighter = (colour: string, amount: number): string => mix(colour, '#ffffff', amount);
export const darker = (colour: string, amount: number): string => mix(colour, '#140a28', amount);
