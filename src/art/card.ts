import {
  box,
  type Context,
  CREAM,
  clipped,
  darker,
  downward,
  fill,
  INK,
  lighter,
  outward,
  placed,
  shadowed,
  stroke,
  write,
} from './brush.ts';
import { drawPicture, type PictureName } from './pictures.ts';
import type { Art } from './piece.ts';

export const CARD_ASPECT = 1.4;
/** Narrower cards drop their detail and show one large picture. */
export const TINY_CARD = 48;

/** A card of any width. `paint` works on a card of 100 by 140, and is clipped to the window inside the rim. */
export function cardArt(
  key: string,
  width: number,
  colours: { rim: string; ground: string },
  paint: Art['paint'],
): Art {
  const { rim, ground } = colours;
  return {
    key,
    width,
    height: width * CARD_ASPECT,
    bleed: Math.ceil(width * 0.1),
    paint(context) {
      const edge = box(0, 0, 100, 140, 10);
      const window = box(5, 5, 90, 130, 6);
      context.scale(width / 100, width / 100);
      shadowed(context, '#0502108c', 6, 2.5, () => fill(context, edge, rim));
      fill(context, edge, downward(context, 0, 140, [lighter(rim, 0.3), rim, darker(rim, 0.12)]));
      stroke(context, edge, darker(rim, 0.55), 0.9);
      fill(context, window, outward(context, 52, 62, 92, [lighter(ground, 0.28), ground, darker(ground, 0.42)]));
      clipped(context, window, () => {
        paint(context);
        stroke(context, window, '#140a2859', 2);
      });
    },
  };
}

/** Rays of light from (x, y). */
export function sunburst(context: Context, x: number, y: number, colour = '#ffffff'): void {
  const light = outward(context, 0, 0, 95, [`${colour}4d`, `${colour}08`]);
  for (let angle = 0; angle < 360; angle += 30)
    placed(context, x, y, 1, () => fill(context, 'M0 0L-14-110H14Z', light), angle);
}

/** A picture that stands off its ground. */
export function figure(context: Context, name: PictureName, x: number, y: number, size: number, angle = 0): void {
  shadowed(context, '#140a2880', 3, 2.5, () =>
    placed(context, x, y, 1, () => drawPicture(context, name, 0, 0, size), angle),
  );
}

/** Centre, size and tilt of each figure in a group of 1 to 4. All keep clear of the corner index. */
const GROUPS: readonly (readonly (readonly [number, number, number, number])[])[] = [
  [[53, 85, 76, 0]],
  [
    [65, 51, 55, 8],
    [39, 95, 57, -7],
  ],
  [
    [63, 45, 50, 6],
    [29, 93, 46, -8],
    [71, 95, 46, 8],
  ],
  [
    [57, 31, 42, -6],
    [73, 68, 42, 8],
    [30, 79, 42, -8],
    [56, 107, 42, 4],
  ],
];

export function figures(context: Context, name: PictureName, count: number): void {
  for (const [x, y, size, angle] of GROUPS[count - 1] ?? []) figure(context, name, x, y, size, angle);
}

/** The tab at the top left that still shows when cards are fanned, with room for `rows` marks. */
export function cornerTab(context: Context, rows: number): void {
  shadowed(context, '#140a2880', 3, 1, () => fill(context, box(-10, -10, 42, 20 + rows * 22, 9), CREAM));
}

/** A corner tab with a column of numbers and tiny pictures. */
export function cornerIndex(context: Context, marks: readonly (number | PictureName)[]): void {
  cornerTab(context, marks.length);
  for (const [row, mark] of marks.entries()) {
    if (typeof mark === 'number') write(context, String(mark), 18, 18 + row * 22, { size: 27, colour: INK });
    else drawPicture(context, mark, 18, 18.5 + row * 22, 22);
  }
}

/** The whole face of a tiny card: a large number over one picture. */
export function tinyFace(context: Context, count: number, name: PictureName): void {
  figure(context, name, 53, 95, 80);
  write(context, String(count), 25, 31, { size: 62, colour: '#fff', outline: INK });
}

/** A card in shadow. It stays opaque, where a faded one would let the scenery show through. */
export function dimmed(card: Art): Art {
  return {
    ...card,
    key: `${card.key}:dimmed`,
    paint(context) {
      context.save();
      card.paint(context);
      context.restore();
      context.globalCompositeOperation = 'source-atop';
      context.fillStyle = '#0a0f1a94';
      context.fillRect(0, 0, card.width, card.height);
    },
  };
}
