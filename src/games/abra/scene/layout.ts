import { CARD_ASPECT } from '../../../art/card.ts';
import { itemAt } from '../../../core/lists.ts';
import type { Seat } from '../../../core/rules.ts';
import { centreOf, columns, type Rect, rectAround, spread } from '../../../scene/geometry.ts';
import { type Frame, gridOf, type TableLayout } from '../../../scene/layout.ts';
import { seatRivals, seatRound } from '../../../scene/seating.ts';
import { type ByPile, byPile, PILES } from '../engine/cards.ts';
import { ZONES, type Zones } from './zones.ts';

export interface AbraLayout extends TableLayout, Omit<Zones, 'own' | 'band' | 'shelf' | 'pileWidth'> {
  readonly screen: Rect;
  readonly diplomas: readonly Rect[];
  readonly featherHome: Rect;
  readonly piles: ByPile<Rect>;
  readonly odds: ByPile<Rect>;
  /** The two cards that a potion shows, and the captions beneath them. */
  readonly peek: readonly { readonly card: Rect; readonly caption: Rect }[];
}

export function abraLayout(frame: Frame, players: number, desk: Seat): AbraLayout {
  const grid = gridOf(frame);
  const { mode, unit } = grid;
  const { own, band, shelf, pileWidth, ...zones } = ZONES[mode](grid);
  const { horizon, rivals } = seatRivals(frame, grid, players - 1, band);
  const [width, height] = [pileWidth * unit, pileWidth * CARD_ASPECT * unit];
  const cardIn = (column: Rect) => ({ ...rectAround(centreOf(column), width, height), y: column.y });
  const beneath = (column: Rect) => ({
    ...column,
    y: column.y + height + 6 * unit,
    height: column.height - height - 6 * unit,
  });
  const lanes = columns(zones.field, PILES.length, (mode === 'wide' ? 10 : 3) * unit);
  const laneOf = byPile((pile) => itemAt(lanes, PILES.indexOf(pile)));
  const places = spread(shelf, 6, shelf.height, shelf.height * 0.3);
  return {
    ...zones,
    mode,
    unit,
    horizon,
    screen: { x: 0, y: 0, width: frame.width, height: frame.height },
    seats: seatRound(desk, own, rivals),
    diplomas: places.slice(0, 5),
    featherHome: itemAt(places, 5),
    piles: byPile((pile) => cardIn(laneOf[pile])),
    odds: byPile((pile) => beneath(laneOf[pile])),
    peek: spread(zones.field, 2, Math.min(width * 2.3, zones.field.width * 0.48), 8 * unit).map((lane) => ({
      card: cardIn(lane),
      caption: beneath(lane),
    })),
  };
}

/** The places of the cards on the desk. They overlap once the row is full. */
export function deskCards({ cards, unit }: AbraLayout, count: number): Rect[] {
  return spread(cards, count, cards.height / CARD_ASPECT, 3 * unit);
}
