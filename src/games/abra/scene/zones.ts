import { CARD_ASPECT } from '../../../art/card.ts';
import { clamp } from '../../../art/maths.ts';
import type { Rect } from '../../../scene/geometry.ts';
import type { Grid, Mode, SeatBox, TableLayout } from '../../../scene/layout.ts';
import { type RivalBand, seatBox } from '../../../scene/seating.ts';

export interface DeskZones {
  readonly desk: Rect;
  readonly own: SeatBox;
  /** The cards that the desk's seat has got. */
  readonly cards: Rect;
  readonly track: Rect;
  readonly cats: Rect;
  readonly actions: Rect;
}

export interface Zones extends DeskZones, Pick<TableLayout, 'title' | 'tools' | 'prompt'> {
  readonly band: RivalBand;
  /** The five diplomas and the feather's place. */
  readonly shelf: Rect;
  /** The four piles with their odds beneath. */
  readonly field: Rect;
  readonly pileWidth: number;
  /** Where an exam's marks are shown, in place of the diplomas and the piles. */
  readonly sheet: Rect;
}

/** The heights of a desk's three rows, and the gap round them. */
interface DeskRows {
  readonly plate: number;
  readonly track: number;
  readonly cards: number;
  readonly gap: number;
}

const heightOf = ({ plate, track, cards, gap }: DeskRows) => plate + track + cards + 4 * gap;

/** The plate beside the cats, then the track, then the cards beside the buttons. */
function stackedDesk({ box, unit }: Grid, x: number, y: number, width: number, rows: DeskRows): DeskZones {
  const { plate, track, cards, gap } = rows;
  const [left, inner] = [x + gap * 1.6, width - gap * 3.2];
  const lowest = y + plate + track + 3 * gap;
  const buttons = Math.min(cards, 46 + gap * 2);
  return {
    desk: box(x, y, width, heightOf(rows)),
    own: seatBox(box(left, y + gap * 0.8, inner * 0.53, plate), plate * 1.08 * unit, 0),
    cats: box(left + inner * 0.54, y + gap * 0.8, inner * 0.46, plate),
    track: box(left, y + plate + 2 * gap, inner, track),
    cards: box(left, lowest, inner * 0.37, cards),
    actions: box(left + inner * 0.39, lowest + (cards - buttons) / 2, inner * 0.61, buttons),
  };
}

const fieldHeight = (pileWidth: number, odds: number) => pileWidth * CARD_ASPECT + odds;

function tall(grid: Grid): Zones {
  const { box, unit, width, height } = grid;
  const inner = Math.min(width - 10, 440);
  const left = (width - inner) / 2;
  const extra = clamp((height - 640) / 140, 0, 1.3);
  const rows = { plate: 36 + 4 * extra, track: 25 + 3 * extra, cards: 52 + 18 * extra, gap: 5 + extra };
  const deskTop = height - 5 - heightOf(rows);
  const promptTop = deskTop - 38 - 3 * extra;
  const [pileWidth, shelf] = [62 + 11 * extra, 42 + 7 * extra];
  const fieldTop = promptTop - 2 - 3 * extra - fieldHeight(pileWidth, 55);
  const shelfTop = fieldTop - 9 - 3 * extra - shelf;
  return {
    ...stackedDesk(grid, left, deskTop, inner, rows),
    title: box(6, 8, width - 156, 32),
    tools: box(width - 144, 2, 140, 44),
    band: {
      area: box(left, 46, inner, shelfTop - 51 - 3 * extra),
      plateHeight: 48 * unit,
      plateWidth: 170 * unit,
      isUnderTools: true,
    },
    shelf: box(left + 6, shelfTop, inner - 12, shelf),
    field: box(left, fieldTop, inner, promptTop - 2 - fieldTop),
    pileWidth,
    prompt: box(left, promptTop, inner, 34),
    sheet: box(left, shelfTop, inner, promptTop - 2 - shelfTop),
  };
}

function square({ box, unit, typeScale, width, height }: Grid): Zones {
  const [left, inner] = [5, width - 10];
  const extra = clamp((height - 480) / 160, 0, 1);
  const cards = 48 + 22 * extra;
  const deskTop = height - 4 - (cards + 50);
  const promptTop = deskTop - 35 - 4 * extra;
  const pileWidth = 58 / Math.sqrt(typeScale) + 22 * extra;
  const fieldTop = promptTop - 2 - 4 * extra - fieldHeight(pileWidth, 43 * typeScale);
  const shelfTop = fieldTop - 51 - 6 * extra;
  const [x, across] = [left + 8, inner - 16];
  return {
    desk: box(left, deskTop, inner, cards + 50),
    own: seatBox(box(x, deskTop + 4, across * 0.36, 36), 39 * unit, 0),
    track: box(x + across * 0.38, deskTop + 11, across * 0.62, 26),
    cards: box(x, deskTop + 44, across * 0.24, cards),
    cats: box(x + across * 0.25, deskTop + 44, across * 0.29, cards),
    actions: box(x + across * 0.56, deskTop + 21 + cards / 2, across * 0.44, 46),
    // The rivals need the whole of the top edge, so the title and the tools lie on the table.
    title: box(left, promptTop, 112, 32),
    prompt: box(left + 114, promptTop, inner - 114, 32),
    tools: box(width - 144, shelfTop, 140, 44),
    band: { area: box(left, 4, inner, shelfTop - 8 - 4 * extra), plateHeight: 46 * unit, plateWidth: 170 * unit },
    shelf: box(left + 2, shelfTop + 2, inner - 192, 40),
    field: box(left, fieldTop, inner, promptTop - 2 - fieldTop),
    pileWidth,
    sheet: box(left, shelfTop, inner - 142, promptTop - 2 - shelfTop),
  };
}

/** The sizes of a table whose piles lie to the left of its desk. */
interface SideBySide {
  readonly widest: number;
  readonly margin: number;
  /** The width that the title and the tools each take from the top edge, and their height. */
  readonly corner: readonly [number, number];
  readonly plate: readonly [number, number];
  readonly shelf: number;
  readonly pileWidth: number;
  readonly odds: number;
  readonly prompt: number;
  readonly rows: DeskRows;
}

function sideBySide(grid: Grid, sizes: SideBySide): Zones {
  const { box, unit, width, height } = grid;
  const { margin, corner, plate, shelf, pileWidth, prompt, rows } = sizes;
  const inner = Math.min(width - 2 * margin, sizes.widest);
  const left = (width - inner) / 2;
  const deskWidth = inner * 0.465;
  const [deskLeft, fieldWidth] = [left + inner - deskWidth, inner - deskWidth - margin * 1.5];
  const bottom = height - margin;
  const deskTop = bottom - heightOf(rows);
  const fieldTop = bottom - fieldHeight(pileWidth, sizes.odds);
  const shelfTop = fieldTop - shelf * 1.2;
  const bandLeft = corner[0] + margin;
  return {
    ...stackedDesk(grid, deskLeft, deskTop, deskWidth, rows),
    title: box(margin, margin + 6, corner[0], corner[1] - 12),
    tools: box(width - bandLeft, margin, corner[0], corner[1]),
    band: {
      area: box(bandLeft, margin, width - 2 * bandLeft, shelfTop - margin * 1.8),
      plateHeight: plate[1] * unit,
      plateWidth: plate[0] * unit,
    },
    shelf: box(left + margin, shelfTop, fieldWidth - 2 * margin, shelf),
    field: box(left, fieldTop, fieldWidth, bottom - fieldTop),
    pileWidth,
    prompt: box(deskLeft, deskTop - prompt - rows.gap, deskWidth, prompt),
    sheet: box(left, shelfTop, fieldWidth, bottom - shelfTop),
  };
}

function low(grid: Grid): Zones {
  const extra = clamp((grid.height - 360) / 120, 0, 1);
  return sideBySide(grid, {
    widest: 780,
    margin: 4,
    corner: [140, 44],
    plate: [170, 46],
    shelf: 37 + 10 * extra,
    pileWidth: 56 + 14 * extra,
    odds: 54,
    prompt: 34,
    rows: { plate: 36 + 4 * extra, track: 25, cards: 50 + 20 * extra, gap: 5 + extra },
  });
}

function wide(grid: Grid): Zones {
  const extra = clamp((grid.height - 680) / 160, 0, 1);
  return sideBySide(grid, {
    widest: 1180,
    margin: 12,
    corner: [164, 52],
    plate: [230, 68],
    shelf: 64 + 14 * extra,
    pileWidth: 106 + 20 * extra,
    odds: 64,
    prompt: 48,
    rows: { plate: 58, track: 36 + 6 * extra, cards: 94 + 30 * extra, gap: 11 + 2 * extra },
  });
}

export const ZONES: Readonly<Record<Mode, (grid: Grid) => Zones>> = { tall, square, low, wide };
