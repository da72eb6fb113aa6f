import { CARD_ASPECT } from '../../../art/card.ts';
import { itemAt, range } from '../../../core/lists.ts';
import type { Seat } from '../../../core/rules.ts';
import { centreOf, type Rect, spread } from '../../../scene/geometry.ts';
import { type Frame, gridOf, type SeatBox, type TableLayout } from '../../../scene/layout.ts';
import { seatBox, seatRivals, seatRound } from '../../../scene/seating.ts';
import { isFaceOff, partiesOf } from '../drama.ts';
import type { ZooView } from '../engine/types.ts';
import { ZONES, type Zones } from './zones.ts';

export interface ZooLayout extends TableLayout, Omit<Zones, 'own' | 'rivals' | 'plateHeight' | 'isUnderTools'> {
  /** Where the caller and the claimer sit in a face-off. */
  readonly faceOff: readonly [SeatBox, SeatBox];
  /** Between the two who face off: what is at stake, and then the verdict. */
  readonly stamp: Rect;
}

/** In a face-off the caller and the claimer leave their places, and sit alone behind the rim. */
export function seatsInFaceOff(seats: readonly SeatBox[], faceOff: readonly SeatBox[], view: ZooView): SeatBox[] {
  const parties = isFaceOff(view) ? partiesOf(view) : [];
  return seats.map((box, seat) => faceOff[parties.indexOf(seat)] ?? box);
}

/** The layout as it is for a view. The guesses have a place of their own only in a face-off. */
export function withFaceOff({ guesses, ...layout }: ZooLayout, view?: ZooView): ZooLayout {
  if (!view || !isFaceOff(view)) return layout;
  return { ...layout, guesses, inSight: partiesOf(view), seats: seatsInFaceOff(layout.seats, layout.faceOff, view) };
}

export function zooLayout(frame: Frame, players: number, desk: Seat, view?: ZooView): ZooLayout {
  const grid = gridOf(frame);
  const { mode, unit } = grid;
  const { own, rivals: area, plateHeight, isUnderTools, ...zones } = ZONES[mode](grid);
  const isWide = mode === 'wide';
  const band = {
    plateHeight: plateHeight * unit,
    plateWidth: (isWide ? 200 : 150) * unit,
    isUnderTools,
    isClose: mode === 'tall',
  };
  const { horizon, rivals } = seatRivals(frame, grid, players - 1, { area, ...band });
  const seats = seatRound(desk, seatBox(own, own.height - 8 * unit, 4 * unit), rivals);

  const middle = centreOf(area).x;
  const [stampWidth, stampHeight] = isWide ? [280 * unit, 110 * unit] : [148 * unit, 60 * unit];
  const reach = Math.min(area.width / 2, stampWidth / 2 + band.plateWidth * 1.2);
  const width = Math.min(reach - 34 * unit, band.plateWidth * 1.3);
  function seatAt(x: number): SeatBox {
    const seatIn = (height: number) => seatRivals(frame, grid, 1, { area: { ...area, x, width, height }, ...band });
    // The rim stays where the whole table put it, and the plate within the band.
    const box = itemAt(seatIn(area.height + horizon - seatIn(area.height).horizon).rivals, 0);
    return { ...box, plate: { ...box.plate, y: Math.min(box.plate.y, area.y + area.height - box.plate.height) } };
  }
  /** On a narrow stage each sits towards the outer edge, so that the stamp does not lie on a face. */
  function aside(box: SeatBox, side: -1 | 1): SeatBox {
    const { head, figure } = box;
    const distance = Math.abs(centreOf(head).x - middle);
    const wanted = Math.min((stampWidth + head.width) / 2, area.width / 2 - 0.6 * head.width);
    const shift = side * Math.max(0, wanted - distance);
    return { ...box, head: { ...head, x: head.x + shift, y: head.y + shift * (figure?.rim.slope ?? 0) } };
  }
  const faceOff = [aside(seatAt(middle - reach), -1), aside(seatAt(middle + reach - width), 1)] as const;
  const stampBottom = Math.min(...faceOff.map(({ plate }) => plate.y)) - 8 * unit;
  const stamp = { x: middle - stampWidth / 2, y: stampBottom - stampHeight, width: stampWidth, height: stampHeight };
  const guessing = { question: zones.claims, buttons: zones.stepper };
  return withFaceOff({ ...zones, mode, unit, horizon, seats, faceOff, stamp, guessing, guesses: zones.title }, view);
}

/** The cards of the deck or of the pile, at the left of its zone. */
export const stackIn = (zone: Rect): Rect => ({ ...zone, width: zone.height / CARD_ASPECT });

export function handCards({ hand, unit }: ZooLayout, count: number): Rect[] {
  return spread(hand, count, hand.height / CARD_ASPECT, 4 * unit - 0.01);
}

/** The known cards of the pile, under their heading. */
export function mineCards({ mine, mode, unit, seatless }: ZooLayout, count: number): Rect[] {
  const [heading, margin] = [(mode === 'wide' ? 24 : 16) * unit, 3 * unit];
  const height = Math.min(mine.height - heading - margin, seatless ? mine.height : 60 * unit);
  const area = { x: mine.x + margin, y: mine.y + heading, width: mine.width - 2 * margin, height };
  return spread(area, count, height / CARD_ASPECT, 2 * unit);
}

/** Whether so many of the viewer's own cards hide each other's animals. */
export function isMineCrowded(layout: ZooLayout, count: number): boolean {
  const [first, second] = mineCards(layout, count);
  return first !== undefined && second !== undefined && second.x - first.x < 0.7 * first.width;
}

/** The room that a called card has for its value and for its owner's face, in widths of the card. */
const CARD_MARGINS = { above: 0.14, below: 0.33 };

/** Where the face of whoever played a called card hangs from it. */
export function ownerFace({ x, y, width, height }: Rect): Rect {
  const size = Math.max(16, width * 0.44);
  return { x: x + (width - size) / 2, y: y + height + CARD_MARGINS.below * width - size, width: size, height: size };
}

/** A called pile in reading order, its cards as large as fit. Each has a margin for its value and its owner's face. */
export function revealedCards({ reveal, unit }: ZooLayout, count: number): Rect[] {
  const cell = { width: 1.1, height: CARD_ASPECT + CARD_MARGINS.above + CARD_MARGINS.below };
  const widthWith = (rows: number) =>
    Math.min(116 * unit, reveal.width / Math.ceil(count / rows) / cell.width, reveal.height / rows / cell.height);
  const rows = range(count).reduce((best, index) => (widthWith(index + 1) > widthWith(best) ? index + 1 : best), 1);
  const [width, perRow] = [Math.floor(widthWith(rows)), Math.ceil(count / rows)];
  const usedRows = Math.ceil(count / perRow);
  const top = centreOf(reveal).y - (usedRows * cell.height * width) / 2 + CARD_MARGINS.above * width;
  return range(count).map((index) => {
    const row = Math.floor(index / perRow);
    const area = { ...reveal, y: top + row * cell.height * width, height: width * CARD_ASPECT };
    return itemAt(spread(area, Math.min(perRow, count - row * perRow), width, width * 0.1), index % perRow);
  });
}
