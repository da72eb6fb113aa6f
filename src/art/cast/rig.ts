import { type Context, clipped, downward, placed } from '../brush.ts';
import { type Art, bake } from '../piece.ts';
import type { Drawing } from './drawing.ts';
import type { Look } from './expressions.ts';
import { paintEyes } from './eyes.ts';
import { FLOURISHES } from './flourishes.ts';
import { paintArms, paintPaws, restingLevel } from './limbs.ts';
import { paintMouth } from './mouth.ts';
import type { Pen } from './pen.ts';

/** The light that falls on a character. Each colour is `#rrggbbaa`. */
export interface Light {
  readonly highlight: string;
  /** A wash over the whole figure, at its top and at the table. */
  readonly wash: readonly [string, string] | null;
}

export const DAYLIGHT: Light = { highlight: '#ffffff42', wash: null };

/** The light at one instant: that share of the way from one to another. */
export interface Lighting {
  readonly from: Light;
  readonly to: Light;
  readonly share: number;
}

export const steady = (light: Light): Lighting => ({ from: light, to: light, share: 0 });

/** Where the table cuts the body: that far below the middle of the head, and sloping by so much. */
export interface Rim {
  readonly level: number;
  readonly slope: number;
}

/** The head turns about this point, below its middle. */
export const NECK = 50;
const CARD_HEIGHT = 59;
const MOST_SHEETS = 60;
/** Paws further apart than this have let go of their cards. */
const WIDEST_GRIP = 40;

export function paintBody(pen: Pen, drawing: Drawing, look: Look, { level, slope }: Rim): void {
  pen.within(`M-200-200H200V${level + 200 * slope}L-200 ${level - 200 * slope}Z`, () => {
    drawing.back?.(pen);
    drawing.body(pen);
    paintArms(pen, drawing.arms, look, level);
    drawing.collar?.(pen);
  });
}

export function paintHead(pen: Pen, { head, hat }: Drawing, losesHat = false): void {
  head(pen);
  if (losesHat) pen.at(-8, -15, () => hat?.(pen), 13);
  else hat?.(pen);
}

/** The features shift a little to the side that the eyes look at, so that the head seems to turn. */
export function paintFeatures(pen: Pen, drawing: Drawing, look: Look, towards: number): void {
  pen.at(look.gaze ? 0 : towards * 3, 0, () => {
    paintEyes(pen, drawing, look, towards);
    pen.at(0, drawing.mouth.y, () =>
      paintMouth(pen, drawing.mouth, look.mouth === 'smile' ? (drawing.mouth.smile ?? 'smile') : look.mouth),
    );
    drawing.nose?.(pen);
  });
}

const sheets = new Map<string, HTMLCanvasElement>();

/** A card baked that many pixels wide. The hands are painted again for each expression, and their cards are not. */
function sheetOf(card: Art, pixels: number): HTMLCanvasElement {
  const key = `${card.key}@${pixels}`;
  const sheet = sheets.get(key) ?? bake(card, pixels / card.width);
  if (sheets.size >= MOST_SHEETS) sheets.clear();
  sheets.set(key, sheet);
  return sheet;
}

/** A fan of cards in whichever paws rest on the table. With both paws in the air, the cards fly. */
export function paintCards(context: Context, cards: readonly Art[], { paws }: Look, rim: number): void {
  const [left, right] = paws.map(({ x, y }) => (y === undefined ? x : 0)) as [number, number];
  if (left === right && left > WIDEST_GRIP) return;
  const { a, b } = context.getTransform();
  // A character who sits low holds smaller cards, which would otherwise hide the mouth.
  const size = CARD_HEIGHT * Math.min(1, Math.max(0.62, (rim - 62) / 78));
  for (const [index, card] of cards.entries()) {
    const sheet = sheetOf(card, Math.round(1.2 * Math.hypot(a, b) * size));
    const width = (size / card.height) * (card.width + 2 * (card.bleed ?? 0));
    const height = (width * sheet.height) / sheet.width;
    const draw = (lift: number) => () => context.drawImage(sheet, -width / 2, -height / 2 - lift, width, height);
    const place = index - (cards.length - 1) / 2;
    if (left + right === 0) {
      const side = index % 2 ? 1 : -1;
      placed(context, side * (108 - index * 9), -78 - index * 13, 0.62, draw(0), side * (50 - index * 17));
      continue;
    }
    const x = left === right ? 0 : left ? -left : right;
    const fan = Math.min(17, 78 / cards.length);
    placed(context, x, restingLevel(rim) + 10, 1, draw(size * 0.66), place * fan + x * 0.3);
  }
}

export function paintHands(pen: Pen, drawing: Drawing, look: Look, rim: number): void {
  paintPaws(pen, drawing.arms, look, rim);
  if (look.flourish) FLOURISHES[look.flourish](pen);
}

/** Colours all that has been painted so far. */
export function paintLight(context: Context, { wash }: Light): void {
  if (!wash) return;
  clipped(context, 'M-200-200H200V320H-200Z', () => {
    context.globalCompositeOperation = 'source-atop';
    context.fillStyle = downward(context, -80, 150, wash);
    context.fillRect(-200, -200, 400, 520);
  });
}
