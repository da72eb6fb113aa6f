import { CARD_ASPECT } from '../../../art/card.ts';
import { itemAt, range } from '../../../core/lists.ts';
import type { Seat } from '../../../core/rules.ts';
import { centreOf, clamp, type Rect, rectAround, spread } from '../../../scene/geometry.ts';
import { type Frame, type Grid, gridOf, rivalPlates, type SeatBox, type TableLayout } from '../../../scene/layout.ts';
import { seatBox, seatRound } from '../../../scene/seating.ts';

interface DeskZones {
  readonly desk: Rect;
  readonly own: SeatBox;
  readonly hand: Rect;
  /** The five claims, and under them the stepper and the call. */
  readonly claims: Rect;
  readonly actions: Rect;
}

/** The deck, the pile and the standing claim, side by side. */
interface MiddleZones {
  readonly deck: Rect;
  readonly deckLabel: Rect;
  readonly pile: Rect;
  readonly pileLabel: Rect;
  readonly claim: Rect;
}

interface Zones extends DeskZones, MiddleZones, Pick<TableLayout, 'horizon' | 'title' | 'tools' | 'prompt'> {
  readonly rivals: readonly SeatBox[];
  readonly bubbleHeight: number;
  /** The viewer's own cards in the pile. */
  readonly mine: Rect;
  /** The round's claims so far. */
  readonly ribbon: Rect;
  /** During a call these three take the place of everything below the rivals. */
  readonly headline: Rect;
  readonly reveal: Rect;
  readonly verdict: Rect;
}

export interface ZooLayout extends TableLayout, Omit<Zones, 'own' | 'rivals' | 'bubbleHeight'> {
  /** By seat; none for the desk, whose boast is the standing claim. */
  readonly bubbles: readonly (Rect | null)[];
  /** The running count of a call. */
  readonly counter: Rect;
}

const NARROW_DESK_HEIGHT = 224;
/** On a low screen, the title and the tools take the top corners if the rivals leave this much of each. */
const CORNER_WIDTH = 148;

function narrowDesk({ box, unit }: Grid, x: number, y: number, width: number, extra: number): DeskZones {
  const [left, inner] = [x + 8, width - 16];
  return {
    desk: box(x, y, width, NARROW_DESK_HEIGHT + extra),
    own: seatBox(box(left, y + 5, inner, 30), 30 * unit, 0),
    hand: box(left, y + 44, inner, 72 + extra),
    claims: box(left, y + extra + 121, inner, 46),
    actions: box(left, y + extra + 172, inner, 45),
  };
}

function middle(
  { box }: Grid,
  x: number,
  y: number,
  width: number,
  cardWidth: number,
  labelHeight: number,
): MiddleZones {
  const [lane, height] = [width * 0.31, cardWidth * CARD_ASPECT];
  const card = (index: number) => box(x + lane * (index + 0.5) - cardWidth / 2, y, cardWidth, height);
  const label = (index: number) => box(x + lane * index + 1, y + height + 7, lane - 2, labelHeight);
  const claim = box(x + lane * 2 + 4, y + height * 0.02, width - lane * 2 - 6, height);
  return { deck: card(0), deckLabel: label(0), pile: card(1), pileLabel: label(1), claim };
}

function tall(grid: Grid, rivals: number): Zones {
  const { box, unit, width, height } = grid;
  const inner = Math.min(width - 12, 440);
  const left = (width - inner) / 2;
  const extra = clamp((height - 640) / 8, 0, 14);
  const deskTop = height - 5 - NARROW_DESK_HEIGHT - extra;
  const cardWidth = 60 + extra;
  const stripTop = deskTop - 78 - extra;
  const middleTop = stripTop - 42 - cardWidth * CARD_ASPECT - extra / 2;
  const rows = { area: box(left, 48, inner, 46), perRow: 3, maxWidth: 170 * unit, gap: 4 * unit, rowStride: 76 * unit };
  const callTop = rivals > 3 ? 176 : 102;
  return {
    ...narrowDesk(grid, left, deskTop, inner, extra),
    ...middle(grid, left, middleTop, inner, cardWidth, 31),
    horizon: box(0, middleTop - 8 - extra, 0, 0).y,
    title: box(6, 8, width - 156, 32),
    tools: box(width - 144, 2, 140, 44),
    rivals: rivalPlates(rivals, rows).map((plate) => seatBox(plate, 30 * unit, 4 * unit)),
    bubbleHeight: 24,
    mine: box(left, stripTop, inner * 0.42, 36),
    ribbon: box(left + inner * 0.43, stripTop, inner * 0.57, 36),
    prompt: box(left, deskTop - 39 - extra / 3, inner, 35),
    headline: box(left, callTop, inner, 44),
    reveal: box(left, callTop + 52, inner, height - 196 - callTop - 52),
    verdict: box(left, height - 190, inner, 184),
  };
}

function low(grid: Grid, rivals: number): Zones {
  const { box, unit, width, height } = grid;
  const inner = Math.min(width - 10, 780);
  const left = (width - inner) / 2;
  const deskWidth = inner * 0.49;
  const [deskLeft, sideWidth] = [left + inner - deskWidth, inner - deskWidth - 8];
  const extra = clamp((height - 360) / 4, 0, 12);
  const deskTop = height - 4 - NARROW_DESK_HEIGHT - extra;
  const middleTop = height - 220 - extra * 2;
  const hasCorners = inner - 2 * CORNER_WIDTH >= rivals * 140;
  const margin = hasCorners ? CORNER_WIDTH : 0;
  const [barWidth, barTop] = hasCorners ? [inner, 4] : [sideWidth, 82];
  const rows = {
    area: box(left + margin, 4, inner - 2 * margin, 46),
    perRow: 5,
    maxWidth: 170 * unit,
    gap: 4 * unit,
    rowStride: 0,
  };
  return {
    ...narrowDesk(grid, deskLeft, deskTop, deskWidth, extra),
    ...middle(grid, left, middleTop, sideWidth, 64 + extra, 31),
    horizon: box(0, middleTop + 20, 0, 0).y,
    title: box(left, barTop + 6, hasCorners ? CORNER_WIDTH - 2 : sideWidth - 146, 32),
    tools: box(left + barWidth - 140, barTop, 140, 44),
    rivals: rivalPlates(rivals, rows).map((plate) => seatBox(plate, 30 * unit, 4 * unit)),
    bubbleHeight: 24,
    mine: box(left, height - 84, sideWidth, 38),
    ribbon: box(left, height - 42, sideWidth, 36),
    prompt: box(deskLeft, deskTop - 44, deskWidth, 38),
    headline: box(deskLeft, 88, deskWidth, 38),
    reveal: box(left, 134, inner - 222, height - 140),
    verdict: box(left + inner - 214, deskTop, 214, height - 4 - deskTop),
  };
}

function wide(grid: Grid, rivals: number): Zones {
  const { box, unit, width, height } = grid;
  const centre = width / 2;
  const [left, deskTop] = [centre - 535, height - 186];
  const middleTop = deskTop - 256 - Math.min(height - 680, 200) * 0.2;
  const rowWidth = Math.min(width - 2 * 178, 1000);
  const area = box(centre - rowWidth / 2, 12, rowWidth, 72);
  const rows = { area, perRow: 5, maxWidth: 240 * unit, gap: 7 * unit, rowStride: 0 };
  return {
    ...middle(grid, centre - 270, middleTop, 580, 102, 42),
    desk: box(left, deskTop, 1070, 176),
    own: seatBox(box(left + 14, deskTop + 16, 176, 144), 62 * unit, 0),
    hand: box(left + 196, deskTop + 28, 470, 126),
    claims: box(left + 682, deskTop + 24, 372, 62),
    actions: box(left + 682, deskTop + 98, 372, 56),
    horizon: box(0, middleTop + 22, 0, 0).y,
    title: box(12, 18, 158, 40),
    tools: box(width - 172, 12, 164, 52),
    rivals: rivalPlates(rivals, rows).map((plate) => seatBox(plate, (rivals > 3 ? 40 : 54) * unit, 7 * unit)),
    bubbleHeight: 34,
    mine: box(left, middleTop + 122, 250, 70),
    ribbon: box(centre + 110, middleTop + 150, 425, 42),
    prompt: box(centre - 380, deskTop - 50, 760, 40),
    headline: box(centre - 400, 104, 800, 52),
    reveal: box(left, 168, 1070, height - 168 - 222),
    verdict: box(centre - 300, height - 214, 600, 204),
  };
}

export function zooLayout(frame: Frame, players: number, desk: Seat): ZooLayout {
  const grid = gridOf(frame);
  const { mode, unit } = grid;
  const { own, rivals, bubbleHeight, ...zones } = { tall, low, square: low, wide }[mode](grid, players - 1);
  const seats = seatRound(desk, own, rivals);
  const bubbleUnder = (plate: Rect) => ({
    ...plate,
    y: plate.y + plate.height + 4 * unit,
    height: bubbleHeight * unit,
  });
  return {
    ...zones,
    mode,
    unit,
    seats,
    bubbles: seats.map(({ plate }, seat) => (seat === desk ? null : bubbleUnder(plate))),
    counter: { ...zones.verdict, y: zones.verdict.y + 10 * unit, height: 52 * unit },
  };
}

export function handCards({ hand, unit }: ZooLayout, count: number): Rect[] {
  const gap = 4 * unit;
  const width = Math.min(hand.height / CARD_ASPECT, (hand.width - 4 * gap) / 5);
  return spread(hand, count, width, gap).map((lane) => rectAround(centreOf(lane), width, width * CARD_ASPECT));
}

/** The viewer's own cards in the pile, to the right of their label. */
export function mineCards({ mine, unit }: ZooLayout, count: number): Rect[] {
  const height = mine.height - 6 * unit;
  const width = height / CARD_ASPECT;
  const room = Math.min(mine.width * 0.6 - 4 * unit, count * (width + 2 * unit));
  return spread({ x: mine.x + mine.width * 0.4, y: mine.y + 3 * unit, width: room, height }, count, width, 2 * unit);
}

/** A called pile in reading order, its cards as large as fit. Each has a margin for its value and its owner's face. */
export function revealedCards({ reveal, unit }: ZooLayout, count: number): Rect[] {
  const cell = { width: 1.1, height: CARD_ASPECT + 0.36 };
  const widthWith = (rows: number) =>
    Math.min(116 * unit, reveal.width / Math.ceil(count / rows) / cell.width, reveal.height / rows / cell.height);
  const rows = range(count).reduce((best, index) => (widthWith(index + 1) > widthWith(best) ? index + 1 : best), 1);
  const [width, perRow] = [Math.floor(widthWith(rows)), Math.ceil(count / rows)];
  const usedRows = Math.ceil(count / perRow);
  const top = centreOf(reveal).y - (usedRows * cell.height * width) / 2 + 0.18 * width;
  return range(count).map((index) => {
    const row = Math.floor(index / perRow);
    const area = { ...reveal, y: top + row * cell.height * width, height: width * CARD_ASPECT };
    return itemAt(spread(area, Math.min(perRow, count - row * perRow), width, width * 0.1), index % perRow);
  });
}
