import { placed } from '../brush.ts';
import type { Art, Piece } from '../piece.ts';
import type { Light } from './light.ts';
import { type SceneryPen, sceneryPen } from './pen.ts';

/** A thing that stands in a backdrop. It is drawn in units of scenery from the middle of its foot, and up is negative. */
export interface Prop {
  readonly height: number;
  paint(pen: SceneryPen): void;
  /** What moves on it. These lie in front of every still prop. */
  readonly sprites?: readonly Sprite[];
}

/** A small thing that moves. It is drawn round the point on which it turns, and stays within `reach` of it. */
export interface Sprite {
  /** Two with one name look the same. */
  readonly name: string;
  readonly reach: number;
  paint(pen: SceneryPen): void;
  /** Where it is after so many seconds, from its prop's foot or its place in the sky. */
  pose(clock: number): Omit<Piece, 'id' | 'art'>;
}

/** Where something is, in CSS pixels, and how it is drawn. */
export interface Placement {
  readonly x: number;
  readonly y: number;
  readonly unit: number;
  readonly scale: number;
  readonly distance: number;
}

export function paintProp(context: CanvasRenderingContext2D, prop: Prop | Sprite, at: Placement, light: Light): void {
  placed(context, at.x, at.y, at.unit * at.scale, () => prop.paint(sceneryPen(context, light, at.distance, at.scale)));
}

/** The sprite at any instant, `shift` CSS pixels to the right of its place. */
export function animate(id: string, sprite: Sprite, at: Placement, light: Light) {
  const size = at.unit * at.scale;
  const middle = sprite.reach * size;
  const art: Art = {
    key: `sprite:${sprite.name}:${light.name}:${at.distance}:${at.scale}`,
    width: 2 * middle,
    height: 2 * middle,
    // It is shown tilted and between pixels.
    minRatio: 2,
    paint: (context) => paintProp(context, sprite, { ...at, x: middle, y: middle }, light),
  };
  return (clock: number, shift = 0): Piece => {
    const { x, y, angle = 0, scaleX = 1, scaleY = 1, alpha = 1 } = sprite.pose(clock);
    return { id, art, x: at.x + shift + x * size, y: at.y + y * size, angle, scaleX, scaleY, alpha };
  };
}
