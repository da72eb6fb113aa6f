import type { CharacterId } from '../../core/characters.ts';
import { type Context, placed } from '../brush.ts';
import type { Art } from '../piece.ts';
import type { Drawing } from './drawing.ts';
import { type Expression, lookOf } from './expressions.ts';
import { drawingOf } from './load.ts';
import { type Pen, penFor } from './pen.ts';
import {
  DAYLIGHT,
  type Light,
  NECK,
  paintBody,
  paintCards,
  paintFeatures,
  paintHands,
  paintHead,
  paintLight,
} from './rig.ts';

/** A part of a drawing's space, the same to both sides of the middle. */
export interface Bounds {
  readonly width: number;
  readonly top: number;
  readonly bottom: number;
}

export interface Stance {
  readonly expression?: Expression;
  /** -1 looks left, 1 right, and 0 at the viewer. */
  readonly towards?: number;
  /** The cards in hand, at any size. */
  readonly cards?: readonly Art[];
  readonly light?: Light;
}

export const HALF_BODY: Bounds = { width: 260, top: -150, bottom: 150 };
const HEAD: Bounds = { width: 180, top: -102, bottom: 78 };

/** Some of a character, at `scale` pixels to a unit. It is blank until the character has loaded. */
export function partArt(
  id: CharacterId,
  key: string,
  { width, top, bottom }: Bounds,
  scale: number,
  light: Light,
  paint: (pen: Pen, drawing: Drawing, context: Context) => void,
): Art {
  const drawing = drawingOf(id);
  return {
    key: `${drawing ? id : 'blank'}:${key}:${light.highlight}:${light.wash}`,
    width: width * scale,
    height: (bottom - top) * scale,
    paint(context) {
      if (!drawing) return;
      placed(context, (width / 2) * scale, -top * scale, scale, () => {
        paint(penFor(context, light.highlight), drawing, context);
        paintLight(context, light);
      });
    },
  };
}

export const keyOfCards = (cards: readonly Art[]) => cards.map(({ key }) => key).join();

/** A character to the waist, cut flat at the bottom. Its head is a little over half of `width`. */
export function characterArt(id: CharacterId, width: number, stance: Stance = {}): Art {
  const { expression = 'calm', towards = 0, cards = [], light = DAYLIGHT } = stance;
  const look = lookOf(expression);
  const rim = HALF_BODY.bottom;
  const key = `character:${expression}:${towards}:${keyOfCards(cards)}`;
  return partArt(id, key, HALF_BODY, width / HALF_BODY.width, light, (pen, drawing, context) => {
    const head = () => {
      paintHead(pen, drawing, look.losesHat);
      paintFeatures(pen, drawing, look, towards);
    };
    paintBody(pen, drawing, look, { level: rim, slope: 0 });
    pen.at(0, NECK + (look.drop ?? 0), () => pen.at(0, -NECK, head), look.tilt);
    paintCards(context, cards, look, rim - 10);
    paintHands(pen, drawing, look, rim - 10);
  });
}

/** A head alone, in a square. A tall hat or a long beard reaches into the bleed. */
export function headArt(id: CharacterId, size: number, expression: Expression = 'calm'): Art {
  const art = partArt(id, `head:${expression}`, HEAD, size / HEAD.width, DAYLIGHT, (pen, drawing) => {
    paintHead(pen, drawing);
    paintFeatures(pen, drawing, lookOf(expression), 0);
  });
  return { ...art, bleed: size / 5 };
}
