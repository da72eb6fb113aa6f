import { CARD_ASPECT } from '../../../art/card.ts';
import { clamp } from '../../../art/maths.ts';
import type { Rect } from '../../../scene/geometry.ts';
import type { Grid, Mode, TableLayout } from '../../../scene/layout.ts';

// Where things lie in each of the grid's modes. Numbers are in its units, and each mode stretches to fill the frame.

/** The near edge: the viewer's hand, and the claims that can go with a card from it. */
interface DeskZones {
  /** What a curtain covers. */
  readonly desk: Rect;
  readonly own: Rect;
  readonly hand: Rect;
  readonly claimsHeading: Rect;
  readonly claims: Rect;
  readonly stepper: Rect;
}

/** The deck and the pile each have their cards at the left, and their words beside them. */
interface MiddleZones {
  readonly deck: Rect;
  readonly pile: Rect;
  /** The viewer's own cards in the pile. */
  readonly mine: Rect;
  /** The round's claims before the last. */
  readonly earlier: Rect;
  /** The claim to beat, and beside it the button that doubts it. */
  readonly claim: Rect;
  readonly call: Rect;
}

/** During a call these take the place of the middle and the desk. */
interface CallZones {
  readonly reveal: Rect;
  readonly meter: Rect;
  readonly commentary: Rect;
  readonly next: Rect;
}

export interface Zones extends DeskZones, MiddleZones, CallZones, Pick<TableLayout, 'title' | 'tools' | 'prompt'> {
  /** The rivals and their plates. */
  readonly rivals: Rect;
  readonly plateHeight: number;
  readonly isUnderTools: boolean;
}

/** How much of `range` the grid has beyond its least height, from 0 to 1. */
const spare = ({ height }: Grid, least: number, range: number) => clamp((height - least) / range, 0, 1);

/** Where the tools end, in a corner of the smaller arrangements. */
const TOOLS_BOTTOM = 46;

function corners({ box, width }: Grid): Pick<Zones, 'title' | 'tools'> {
  return { title: box(6, 8, 148, 32), tools: box(width - 144, TOOLS_BOTTOM - 44, 140, 44) };
}

function tall(grid: Grid): Zones {
  const { box, width, height } = grid;
  const [inner, room] = [width - 12, spare(grid, 640, 160)];
  const gap = 4 + 5 * room + 22 * spare(grid, 800, 300);
  const row = (top: number, rowHeight: number, from = 0, to = 1) =>
    box(6 + inner * from, top, inner * (to - from), rowHeight);

  const ownTop = height - 50;
  const claimsTop = ownTop - gap - 46 - 8 * room;
  const handHeight = Math.min(((inner - 16) / 5) * CARD_ASPECT, 94 + 30 * room);
  const handTop = claimsTop - 15 - gap - handHeight;
  const promptTop = handTop - 40 - gap;
  const stackHeight = 58 + 12 * room;
  const stacksTop = promptTop - gap - stackHeight;
  const claimHeight = 58 + 14 * room;
  const claimTop = stacksTop - gap - 2 - claimHeight;
  const earlierTop = claimTop - gap - 24;
  const rim = earlierTop - gap + 1;
  const meterTop = height - 196 - 28 * room;
  return {
    ...corners(grid),
    rivals: box(4, TOOLS_BOTTOM, width - 8, rim - TOOLS_BOTTOM),
    isUnderTools: true,
    plateHeight: 44,
    earlier: row(earlierTop, 24),
    claim: row(claimTop, claimHeight, 0, 0.72),
    call: row(claimTop, claimHeight, 0.745, 0.985),
    deck: row(stacksTop, stackHeight, 0, 0.32),
    pile: row(stacksTop, stackHeight, 0.35, 0.73),
    mine: row(stacksTop, stackHeight, 0.75, 1),
    prompt: row(promptTop, 34),
    desk: row(handTop - 4, ownTop - handTop),
    hand: row(handTop, handHeight),
    claimsHeading: row(claimsTop - 17, 16),
    claims: row(claimsTop, 46 + 8 * room),
    own: row(ownTop, 44, 0, 0.53),
    stepper: row(ownTop, 44, 0.55, 1),
    reveal: row(rim + 1, meterTop - rim - 3),
    meter: row(meterTop, 82 + 22 * room),
    commentary: row(height - 112 - 4 * room, 58 + 2 * room),
    next: row(height - 52, 46, 0.15, 0.85),
  };
}

function square(grid: Grid): Zones {
  const { box, typeScale, width, height } = grid;
  const [inner, room] = [width - 12, spare(grid, 480, 160)];
  const gap = 5 + 7 * room;
  const row = (top: number, rowHeight: number, from = 0, to = 1) =>
    box(6 + inner * from, top, inner * (to - from), rowHeight);

  const claimsTop = height - 58;
  const handHeight = Math.min(((inner * 0.72 - 16) / 5) * CARD_ASPECT, 90 + 30 * room);
  const handTop = claimsTop - 15 - gap - handHeight;
  const promptTop = handTop - 38 - gap;
  const middleHeight = 62 * typeScale;
  const middleTop = promptTop - gap - middleHeight;
  const stacksTop = middleTop + (middleHeight - 62) / 2;
  const earlierTop = middleTop - gap - 24;
  const rim = earlierTop - gap + 1;
  return {
    ...corners(grid),
    rivals: box(4, TOOLS_BOTTOM, width - 8, rim - TOOLS_BOTTOM),
    isUnderTools: true,
    plateHeight: 42,
    earlier: row(earlierTop, 24),
    deck: row(stacksTop, 62, 0, 0.26),
    pile: row(stacksTop, 62, 0.275, 0.545),
    claim: row(middleTop, middleHeight, 0.555, 0.83),
    call: row(middleTop, middleHeight, 0.845, 1),
    prompt: row(promptTop, 32),
    desk: row(handTop - 4, height - handTop, 0.28, 1),
    mine: row(handTop - 4, handHeight - 30, 0, 0.265),
    own: row(handTop + handHeight - 29, 44, 0, 0.265),
    hand: row(handTop, handHeight, 0.28, 1),
    claimsHeading: row(claimsTop - 17, 16, 0.28, 1),
    claims: row(claimsTop, 52, 0.28, 1),
    stepper: row(claimsTop + 4, 48, 0, 0.265),
    reveal: row(rim + 4, height - 150 - rim),
    meter: row(height - 142, 74),
    commentary: row(height - 64, 60, 0, 0.69),
    next: row(height - 58, 50, 0.71, 1),
  };
}

function low(grid: Grid): Zones {
  const { box, width, height } = grid;
  const [inner, room] = [Math.min(width - 12, 820), spare(grid, 360, 120)];
  const [left, gap] = [(width - inner) / 2, 4 + 8 * room];
  const row = (top: number, rowHeight: number, from = 0, to = 1) =>
    box(left + inner * from, top, inner * (to - from), rowHeight);

  const ownTop = height - 48;
  const claimsTop = ownTop - 50 - 6 * room;
  const handHeight = Math.min(((inner * 0.52 - 16) / 5) * CARD_ASPECT, 90 + 24 * room);
  const handTop = height - 5 - handHeight;
  const promptTop = Math.min(handTop - 44, claimsTop - 41);
  const middleTop = promptTop - gap - 62;
  const rim = middleTop - gap - 1;
  // The title and the tools have the top corners, and the rivals stop short of them unless the frame is high enough for both.
  const isUnderTools = room > 0.5;
  const [rivalsLeft, rivalsRight, rivalsTop] = isUnderTools
    ? [left, left + inner, TOOLS_BOTTOM]
    : [Math.max(left, 58), Math.min(left + inner, width - 148), 12];
  return {
    ...corners(grid),
    rivals: box(rivalsLeft, rivalsTop, rivalsRight - rivalsLeft, rim - rivalsTop),
    isUnderTools,
    plateHeight: 42,
    deck: row(middleTop, 62, 0, 0.17),
    pile: row(middleTop, 62, 0.185, 0.39),
    mine: row(middleTop, 62, 0.395, 0.52),
    claim: row(middleTop, 62, 0.535, 0.855),
    call: row(middleTop, 62, 0.87, 0.985),
    prompt: row(promptTop, 34, 0, 0.52),
    earlier: row(claimsTop - 41, 22, 0.535, 1),
    desk: row(promptTop, height - 4 - promptTop, 0, 0.525),
    hand: row(handTop, handHeight, 0, 0.52),
    claimsHeading: row(claimsTop - 17, 16, 0.535, 1),
    claims: row(claimsTop, 46 + 6 * room, 0.535, 1),
    own: row(ownTop, 44, 0.535, 0.765),
    stepper: row(ownTop, 44, 0.775, 1),
    reveal: row(rim + 4, height - rim - 8, 0, 0.6),
    meter: row(rim + 2, 72 + 20 * room, 0.615, 1),
    commentary: row(rim + 78 + 20 * room, height - rim - 130 - 20 * room, 0.615, 1),
    next: row(height - 50, 46, 0.66, 0.955),
  };
}

function wide(grid: Grid): Zones {
  const { box, width, height } = grid;
  const [half, room] = [Math.min(width / 2 - 10, 610), spare(grid, 680, 200)];
  const gap = 10 + 14 * room;
  /** From and to are distances from the centre line. */
  const row = (top: number, rowHeight: number, from: number, to: number) =>
    box(width / 2 + from, top, to - from, rowHeight);

  const handHalf = half - 296;
  const handHeight = Math.min(((2 * handHalf - 16) / 5) * CARD_ASPECT, 146 + 14 * room);
  const handTop = height - 20 - handHeight;
  const promptTop = height - 212 - gap;
  const middleTop = promptTop - gap - 102;
  const earlierTop = middleTop - gap - 30;
  const rim = earlierTop - gap;
  // The outer rivals stay clear of the tools.
  const rivalsHalf = Math.min(half - 70, width / 2 - 156);
  const tray = [handHalf + 14, half] as const;
  return {
    title: box(12, 18, 220, 40),
    tools: box(width - 172, 12, 164, 52),
    rivals: row(24, rim - 24, -rivalsHalf, rivalsHalf),
    isUnderTools: false,
    plateHeight: 56,
    deck: row(middleTop, 100, -490, -310),
    pile: row(middleTop, 100, -270, -40),
    claim: row(middleTop, 100, -20, 330),
    call: row(middleTop + 8, 84, 350, 490),
    earlier: row(earlierTop, 30, -490, 490),
    prompt: row(promptTop, 40, -400, 400),
    desk: row(height - 180, 170, -handHalf - 6, half),
    hand: row(handTop, handHeight, -handHalf, handHalf),
    claimsHeading: row(height - 168, 24, ...tray),
    claims: row(height - 142, 68, ...tray),
    stepper: row(height - 66, 52, ...tray),
    mine: row(height - 170, 84, -half + 10, -handHalf - 30),
    own: row(height - 78, 64, -half + 10, -handHalf - 30),
    reveal: row(rim + 8, height - 212 - rim, -half, half),
    meter: row(height - 194, 114, -450, 450),
    commentary: row(height - 76, 72, -255, 255),
    next: row(height - 68, 56, 265, 450),
  };
}

export const ZONES: Readonly<Record<Mode, (grid: Grid) => Zones>> = { tall, square, low, wide };
