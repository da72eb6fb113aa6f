import { CARD_ASPECT } from '../../../art/card.ts';
import { itemAt } from '../../../core/lists.ts';
import type { Seat } from '../../../core/rules.ts';
import { type Rect, spread } from '../../../scene/geometry.ts';
import { type Frame, gridOf, type TableLayout } from '../../../scene/layout.ts';
import { seatRivals, seatRound } from '../../../scene/seating.ts';
import { BOX, type ByPile, byPile, PILES, type Pile } from '../engine/cards.ts';
import { type FieldZones, PILE_THICKNESS, ZONES, type Zones } from './zones.ts';

export interface AbraLayout extends TableLayout, Omit<Zones, 'own' | 'band' | 'lanes'> {
  readonly screen: Rect;
  /** Each pile's top card. */
  readonly piles: ByPile<Rect>;
  readonly tags: ByPile<Rect>;
  /** How many rows the hats stand in, if more than one. */
  readonly trackRows?: number;
  /** The two cards that a potion shows, and the captions beneath them. */
  readonly peek: readonly { readonly card: Rect; readonly caption: Rect }[];
}

export function peekIn(field: Rect, caption: number): AbraLayout['peek'] {
  const width = Math.min(field.width * 0.4, (field.height - caption) / CARD_ASPECT);
  const height = width * CARD_ASPECT;
  const y = field.y + (field.height - height - caption) / 2;
  return spread(field, 2, Math.min(width * 1.7, field.width / 2), 0).map((lane) => ({
    card: { x: lane.x + (lane.width - width) / 2, y, width, height },
    caption: { ...lane, y: y + height, height: caption },
  }));
}

/** The middle of the table, at any table. */
export function fieldLayout(
  frame: Frame,
  { mode, unit }: Pick<TableLayout, 'mode' | 'unit'>,
  { field, lanes }: FieldZones,
) {
  const laneOf = (pile: Pile) => itemAt(lanes, PILES.indexOf(pile));
  return {
    field,
    screen: { x: 0, y: 0, width: frame.width, height: frame.height },
    piles: byPile((pile) => laneOf(pile).card),
    tags: byPile((pile) => laneOf(pile).tag),
    peek: peekIn(field, (mode === 'wide' ? 44 : 30) * unit),
  };
}

export function abraLayout(frame: Frame, players: number, desk: Seat): AbraLayout {
  const grid = gridOf(frame);
  const { mode, unit } = grid;
  const { own, band, field, lanes, ...zones } = ZONES[mode](grid);
  const { horizon, rivals } = seatRivals(frame, grid, players - 1, band);
  return {
    ...zones,
    ...fieldLayout(frame, grid, { field, lanes }),
    mode,
    unit,
    horizon,
    seats: seatRound(desk, own, rivals),
  };
}

/** A pile with that many cards left, the edges of those beneath the top one included. */
export function stackOf({ piles }: AbraLayout, pile: Pile, left: number): Rect {
  const card = piles[pile];
  const share = Math.max(0, left - 1) / (BOX[pile].length - 1);
  return { ...card, height: card.height + card.width * PILE_THICKNESS * share };
}

/** Square places that stand along the foot of an area, as large as leaves headroom for an animal in each. */
export function placesOn(area: Rect, count: number, headroom: number): Rect[] {
  const size = Math.min(area.height / (1 + headroom), (area.width / count) * 1.06);
  return spread({ ...area, y: area.y + area.height - size, height: size }, count, size, size * 0.12);
}

/** How large a bust is drawn. A seatless table may be on a TV, which would crop a larger placard. */
export const bustSizeIn = ({ screen, seatless }: AbraLayout) =>
  Math.round(Math.min(screen.width * 0.92, screen.height * (seatless ? 0.64 : 0.68)));
