import { CARD_ASPECT } from '../../../art/card.ts';
import { clamp } from '../../../art/maths.ts';
import { range } from '../../../core/lists.ts';
import type { Rect } from '../../../scene/geometry.ts';
import type { Grid, Mode, SeatBox, TableLayout } from '../../../scene/layout.ts';
import { type RivalBand, seatBox } from '../../../scene/seating.ts';
import { PILES } from '../engine/cards.ts';

/** How thick a whole pile is, as a share of its width. */
export const PILE_THICKNESS = 0.06;
const PILE_HEIGHT = CARD_ASPECT + PILE_THICKNESS;

/** Where the prompt and the buttons go while there are buttons. */
export interface Asking {
  readonly prompt: Rect;
  readonly actions: Rect;
}

interface DeskZones {
  readonly desk: Rect;
  readonly own: SeatBox;
  /** The row of hats and diplomas. */
  readonly track: Rect;
  readonly baskets: Rect;
}

export interface FieldZones {
  /** All that the piles and their tags take. A potion's cards and an exam's marks are shown here in their place. */
  readonly field: Rect;
  /** Each pile's top card, and the tag that tells its risk. */
  readonly lanes: readonly { readonly card: Rect; readonly tag: Rect }[];
}

export interface Zones extends DeskZones, FieldZones, Pick<TableLayout, 'title' | 'tools' | 'prompt'> {
  readonly band: RivalBand;
  readonly oneButton: Asking;
  readonly twoButtons: Asking;
  /** For a button that has no prompt beside it. */
  readonly loneButton: Rect;
}

/** The piles side by side in the middle, each over its tag. */
function inRow({ box, width }: Grid, top: number, pile: number, gap: number, tag: number): FieldZones {
  const across = PILES.length * (pile + gap) - gap;
  const left = (width - across) / 2;
  const tagTop = top + pile * PILE_HEIGHT + gap * 0.4;
  return {
    field: box(left, top, across, tagTop + tag - top),
    lanes: range(PILES.length).map((index) => {
      const x = left + index * (pile + gap);
      return { card: box(x, top, pile, pile * CARD_ASPECT), tag: box(x, tagTop, pile, tag) };
    }),
  };
}

/** The piles two by two, with their tags on the outside. */
function inSquare({ box, width }: Grid, top: number, pile: number, gap: number, tag: number): FieldZones {
  const stride = pile * PILE_HEIGHT + gap;
  const reach = gap / 2 + pile + gap * 0.8 + tag;
  return {
    field: box(width / 2 - reach, top, 2 * reach, 2 * stride - gap),
    lanes: range(PILES.length).map((index) => {
      const [isLeft, y] = [index % 2 === 0, top + Math.floor(index / 2) * stride];
      return {
        card: box(isLeft ? (width - gap) / 2 - pile : (width + gap) / 2, y, pile, pile * CARD_ASPECT),
        tag: box(isLeft ? width / 2 - reach : width / 2 + reach - tag, y + pile * 0.3, tag, pile * 0.85),
      };
    }),
  };
}

/** From the top: the rivals, the piles, one row for the prompt and the buttons, and a desk of two rows. */
function upright(grid: Grid): Zones {
  const { box, mode, unit, width, height } = grid;
  const inner = Math.min(width - 8, 480);
  const left = (width - inner) / 2;
  const deskTop = height - 4 - 108;
  const rowTop = deskTop - 55;
  // The question about a diploma stands over its two buttons, or beside them in a square frame.
  const question = mode === 'tall' ? 38 : 0;
  const fieldEnd = rowTop - question;
  // A squat frame has no height for the tools above the rivals, who move over for them.
  const isUnderTools = height >= 580;
  const [gap, tag] = [7, isUnderTools ? 44 : 34];
  const least = isUnderTools ? 230 : 141;
  const rowPile = Math.min((inner - 4 - 3 * gap) / 4, (fieldEnd - 10 - least - 5 - tag) / PILE_HEIGHT);
  const squarePile = Math.min(inner / 2 - 70, (rowTop - 8 - 292 - 10) / 2 / PILE_HEIGHT);
  const isSquare = squarePile > rowPile * 1.12;
  const fieldHeight = isSquare ? 2 * squarePile * PILE_HEIGHT + 10 : rowPile * PILE_HEIGHT + 3 + tag;
  const padding = clamp((fieldEnd - fieldHeight - (isUnderTools ? 310 : 170)) / 3, 6, 40);
  const fieldTop = fieldEnd - padding - fieldHeight;
  const piles = isSquare
    ? inSquare(grid, fieldTop, squarePile, 10, Math.min(72, inner / 2 - squarePile - 13))
    : inRow(grid, fieldTop, rowPile, gap, tag);
  const bandBottom = fieldTop - padding - 1;
  return {
    ...piles,
    title: isUnderTools ? box(6, 8, width - 156, 32) : box(width - 130, 48, 126, 30),
    tools: box(width - 144, 2, 140, 44),
    band: {
      area: isUnderTools ? box(left, 46, inner, bandBottom - 46) : box(4, 0, width - 150, bandBottom),
      plateHeight: 43 * unit,
      plateWidth: 200 * unit,
      isUnderTools,
      isClose: true,
    },
    prompt: box(left, rowTop + 6 - question / 2, inner, 38),
    oneButton: {
      prompt: box(left, rowTop, inner - 122, 50),
      actions: box(left + inner - 116, rowTop, 116, 50),
    },
    twoButtons:
      question > 0
        ? { prompt: box(left, fieldEnd - 2, inner, 34), actions: box(left + 4, rowTop, inner - 8, 50) }
        : { prompt: box(left, rowTop, inner - 276, 50), actions: box(left + inner - 270, rowTop, 270, 50) },
    loneButton: box(left + inner * 0.15, rowTop, inner * 0.7, 50),
    desk: box(left, deskTop, inner, 108),
    own: seatBox(box(left + 6, deskTop + 6, inner * 0.5, 38), 41 * unit, 2 * unit),
    baskets: box(left + inner * 0.55, deskTop, inner * 0.45 - 8, 48),
    track: box(left + 4, deskTop + 50, inner - 8, 54),
  };
}

/** The sizes of a table on its side, in its grid's units. */
interface Sideways {
  readonly margin: number;
  /** The width that the title and the tools each take from the top edge, and their height. */
  readonly corner: readonly [number, number];
  /** The least that the rivals and their plates take from the height. */
  readonly band: number;
  readonly plate: readonly [number, number];
  /** The least and the most width of the columns beside the piles. */
  readonly side: readonly [number, number];
  readonly gap: number;
  readonly tag: number;
  readonly button: number;
  readonly desk: readonly [number, number];
}

/** The piles in the middle, with the prompt to their left and the buttons to their right, over a desk of one row. */
function sideways(grid: Grid, sizes: Sideways): Zones {
  const { box, unit, width, height } = grid;
  const { margin, corner, plate, gap, tag, button } = sizes;
  const [deskWidth, deskHeight] = [Math.min(width - 2 * margin, sizes.desk[0]), sizes.desk[1]];
  const [deskLeft, deskTop] = [(width - deskWidth) / 2, height - margin / 2 - deskHeight];
  const room = deskTop - sizes.band - gap * 1.6 - tag;
  const pile = Math.min((width - 2 * (margin + sizes.side[0]) - 5 * gap) / 4, room / PILE_HEIGHT);
  const padding = (room - pile * PILE_HEIGHT) / 5;
  const bandBottom = sizes.band + 3 * padding;
  const top = bandBottom + gap * 0.5 + padding;
  const reach = 2 * pile + 2.5 * gap;
  const side = Math.min(sizes.side[1], width / 2 - margin - reach);
  const prompt = box(width / 2 - reach - side, top, side, pile * PILE_HEIGHT + tag);
  const asking = (tall: number) => ({
    prompt,
    actions: box(width / 2 + reach, top + (pile * PILE_HEIGHT + tag - tall) / 2, side, tall),
  });
  const [bandLeft, inset] = [corner[0] + margin, deskHeight * 0.13];
  const [own, baskets] = [deskWidth * 0.2, deskWidth * 0.18];
  return {
    ...inRow(grid, top, pile, gap, tag),
    title: box(margin, margin + 6, corner[0], corner[1] - 12),
    tools: box(width - bandLeft, margin, corner[0], corner[1]),
    band: {
      area: box(bandLeft, 0, width - 2 * bandLeft, bandBottom),
      plateHeight: plate[1] * unit,
      plateWidth: plate[0] * unit,
      isClose: true,
    },
    prompt,
    oneButton: asking(button),
    twoButtons: asking(button * 1.7),
    loneButton: asking(button).actions,
    desk: box(deskLeft, deskTop, deskWidth, deskHeight),
    own: seatBox(box(deskLeft + inset, deskTop + inset, own, deskHeight - 2.2 * inset), deskHeight * 0.72 * unit, unit),
    track: box(deskLeft + own + 2 * inset, deskTop, deskWidth - own - baskets - 4 * inset, deskHeight - inset * 0.6),
    baskets: box(deskLeft + deskWidth - baskets - inset, deskTop, baskets, deskHeight - inset * 0.6),
  };
}

const LOW: Sideways = {
  margin: 4,
  corner: [140, 44],
  band: 131,
  plate: [180, 35],
  side: [108, 160],
  gap: 8,
  tag: 27,
  button: 88,
  desk: [720, 52],
};

const WIDE: Sideways = {
  margin: 12,
  corner: [164, 52],
  band: 252,
  plate: [250, 52],
  side: [150, 240],
  gap: 18,
  tag: 42,
  button: 140,
  desk: [1160, 96],
};

export const ZONES: Readonly<Record<Mode, (grid: Grid) => Zones>> = {
  tall: upright,
  square: upright,
  low: (grid) => sideways(grid, LOW),
  wide: (grid) => sideways(grid, WIDE),
};
