import { CARD_ASPECT } from '../../../art/card.ts';
import { itemAt } from '../../../core/lists.ts';
import type { Seat } from '../../../core/rules.ts';
import { centreOf, clamp, columns, type Rect, rectAround, spread } from '../../../scene/geometry.ts';
import { type Frame, type Grid, gridOf, rivalPlates, type SeatBox, type TableLayout } from '../../../scene/layout.ts';
import { seatBox, seatRound } from '../../../scene/seating.ts';
import { type ByPile, byPile, PILES } from '../engine/cards.ts';

interface DeskZones {
  readonly desk: Rect;
  readonly own: SeatBox;
  /** The cards that the desk's seat has got. */
  readonly cards: Rect;
  readonly track: Rect;
  readonly cats: Rect;
  readonly actions: Rect;
}

interface Zones extends DeskZones, Pick<TableLayout, 'horizon' | 'title' | 'tools' | 'prompt'> {
  readonly rivals: readonly SeatBox[];
  /** The five diplomas and the feather's place. */
  readonly shelf: Rect;
  /** The four piles with their odds beneath. */
  readonly field: Rect;
  readonly pileWidth: number;
  /** Where an exam's marks are shown, over the piles. */
  readonly sheet: Rect;
}

export interface AbraLayout extends TableLayout, Omit<Zones, 'own' | 'rivals' | 'shelf' | 'field' | 'pileWidth'> {
  readonly diplomas: readonly Rect[];
  readonly featherHome: Rect;
  readonly piles: ByPile<Rect>;
  readonly odds: ByPile<Rect>;
  /** The two cards that a potion shows, and the captions beneath them. */
  readonly peek: readonly { readonly card: Rect; readonly caption: Rect }[];
}

const NARROW_DESK_HEIGHT = 208;

function narrowDesk({ box, unit }: Grid, x: number, y: number, width: number, extra: number): DeskZones {
  const [left, inner] = [x + 8, width - 16];
  const lower = y + extra;
  return {
    desk: box(x, y, width, NARROW_DESK_HEIGHT + extra),
    own: seatBox(box(left, y + 6, inner * 0.52, 40), 38 * unit, 0),
    cats: box(left + inner * 0.54, y + 6, inner * 0.46, 40),
    cards: box(left, y + 50, inner, 64 + extra),
    track: box(left, lower + 120, inner, 28),
    actions: box(left, lower + 154, inner, 46),
  };
}

function tall(grid: Grid, rivals: number): Zones {
  const { box, unit, width, height } = grid;
  const inner = Math.min(width - 12, 440);
  const left = (width - inner) / 2;
  const extra = clamp((height - 640) / 6, 0, 24);
  const deskTop = height - 6 - NARROW_DESK_HEIGHT - extra;
  const pileWidth = 66 + extra / 2;
  const fieldHeight = pileWidth * CARD_ASPECT + 57;
  const fieldTop = deskTop - 42 - extra / 2 - fieldHeight;
  const shelfTop = fieldTop - 62 - extra / 2;
  const rows = { area: box(left, 50, inner, 56), perRow: 2, maxWidth: 220 * unit, gap: 6 * unit, rowStride: 60 * unit };
  return {
    ...narrowDesk(grid, left, deskTop, inner, extra),
    horizon: box(0, shelfTop + 14, 0, 0).y,
    title: box(6, 8, width - 156, 32),
    tools: box(width - 144, 2, 140, 44),
    rivals: rivalPlates(rivals, rows).map((plate) => seatBox(plate, 38 * unit, 5 * unit)),
    shelf: box(left + 6, shelfTop, inner - 12, 50),
    field: box(left, fieldTop, inner, fieldHeight),
    pileWidth,
    prompt: box(left, deskTop - 39 - extra / 4, inner, 35),
    sheet: box(left, shelfTop, inner, deskTop - 42 - extra / 4 - shelfTop),
  };
}

function low(grid: Grid, rivals: number): Zones {
  const { box, unit, width, height } = grid;
  const inner = Math.min(width - 12, 780);
  const left = (width - inner) / 2;
  const deskWidth = inner * 0.47;
  const [deskLeft, fieldWidth] = [left + inner - deskWidth, inner - deskWidth - 8];
  const extra = clamp((height - 360) / 4, 0, 24);
  const deskTop = height - 4 - NARROW_DESK_HEIGHT - extra;
  const fieldHeight = 68 * CARD_ASPECT + 57;
  const fieldTop = height - 6 - fieldHeight - extra;
  const rows = { area: box(left, 4, inner, 54), perRow: 4, maxWidth: 200 * unit, gap: 5 * unit, rowStride: 0 };
  return {
    ...narrowDesk(grid, deskLeft, deskTop, deskWidth, extra),
    horizon: box(0, fieldTop - 30, 0, 0).y,
    title: box(deskLeft, 68, deskWidth - 146, 32),
    tools: box(left + inner - 140, 62, 140, 44),
    rivals: rivalPlates(rivals, rows).map((plate) => seatBox(plate, 34 * unit, 5 * unit)),
    shelf: box(left + 4, fieldTop - 68, fieldWidth - 8, 50),
    field: box(left, fieldTop, fieldWidth, fieldHeight),
    pileWidth: 68,
    prompt: box(deskLeft, deskTop - 39, deskWidth, 35),
    sheet: box(left, fieldTop - 80, fieldWidth, height - 4 - fieldTop + 80),
  };
}

function wide({ box, unit, width, height }: Grid, rivals: number): Zones {
  const middle = width / 2;
  const [left, deskTop] = [middle - 535, height - 162];
  const slack = Math.min(height - 680, 200);
  const fieldHeight = 118 * CARD_ASPECT + 66;
  const fieldTop = deskTop - 58 - fieldHeight - slack * 0.15;
  const rowWidth = Math.min(width - 2 * 178, 880);
  const area = box(middle - rowWidth / 2, 12, rowWidth, 82);
  const rows = { area, perRow: 4, maxWidth: 250 * unit, gap: 8 * unit, rowStride: 0 };
  return {
    desk: box(left, deskTop, 1070, 152),
    own: seatBox(box(left + 14, deskTop + 14, 190, 124), 62 * unit, 0),
    cards: box(left + 212, deskTop + 20, 290, 112),
    track: box(left + 514, deskTop + 24, 356, 40),
    cats: box(left + 514, deskTop + 78, 356, 54),
    actions: box(left + 884, deskTop + 14, 172, 124),
    horizon: box(0, fieldTop + 62, 0, 0).y,
    title: box(12, 18, 158, 40),
    tools: box(width - 172, 12, 164, 52),
    rivals: rivalPlates(rivals, rows).map((plate) => seatBox(plate, (rivals > 3 ? 46 : 58) * unit, 8 * unit)),
    shelf: box(middle - 280, fieldTop - 106, 560, 82),
    field: box(middle - 320, fieldTop, 640, fieldHeight),
    pileWidth: 118,
    prompt: box(middle - 360, deskTop - 50, 720, 40),
    sheet: box(middle - 320, fieldTop - 110, 640, fieldHeight + 110),
  };
}

export function abraLayout(frame: Frame, players: number, desk: Seat): AbraLayout {
  const grid = gridOf(frame);
  const { mode, unit } = grid;
  const { own, rivals, shelf, field, pileWidth, ...zones } = { tall, low, square: low, wide }[mode](grid, players - 1);
  const [width, height] = [pileWidth * unit, pileWidth * CARD_ASPECT * unit];
  const cardIn = (column: Rect) => ({ ...rectAround(centreOf(column), width, height), y: column.y });
  const beneath = (column: Rect) => ({
    ...column,
    y: column.y + height + 7 * unit,
    height: column.height - height - 7 * unit,
  });
  const lanes = columns(field, PILES.length, (mode === 'wide' ? 14 : 3) * unit);
  const laneOf = byPile((pile) => itemAt(lanes, PILES.indexOf(pile)));
  const places = spread(shelf, 6, shelf.height, 14 * unit);
  return {
    ...zones,
    mode,
    unit,
    seats: seatRound(desk, own, rivals),
    diplomas: places.slice(0, 5),
    featherHome: itemAt(places, 5),
    piles: byPile((pile) => cardIn(laneOf[pile])),
    odds: byPile((pile) => beneath(laneOf[pile])),
    peek: spread(field, 2, width * 1.9, 8 * unit).map((lane) => ({ card: cardIn(lane), caption: beneath(lane) })),
  };
}

/** The places of the cards on the desk. They overlap once the row is full. */
export function deskCards({ cards, unit }: AbraLayout, count: number): Rect[] {
  return spread(cards, count, cards.height / CARD_ASPECT, 5 * unit);
}
