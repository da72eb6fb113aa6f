import { CARD_ASPECT } from '../../../art/card.ts';
import { itemAt } from '../../../core/lists.ts';
import type { Seat } from '../../../core/rules.ts';
import { centreOf, type Rect } from '../../../scene/geometry.ts';
import { cellsOf, type HandGrid, type HandLayout, handGridOf } from '../../../scene/hand-layout.ts';
import type { Frame } from '../../../scene/layout.ts';
import { type ByPile, byPile, PILES } from '../engine/cards.ts';
import { type AbraLayout, abraLayout, peekIn } from '../scene/layout.ts';
import { PILE_THICKNESS } from '../scene/zones.ts';

export interface AbraHandLayout extends AbraLayout, Pick<HandLayout, 'bar' | 'reactions'> {
  /** Each holds a pile and its tag. */
  readonly tiles: ByPile<Rect>;
  /** Beside the baskets: potions and the feather, or how the exam has ended for this seat. */
  readonly belongings: Rect;
  /** The buttons other than piles. While any is up, the prompt moves to where the reactions were. */
  readonly actions: Rect;
}

function upright({ height, top, row }: HandGrid) {
  const room = Math.min(1, (height - 620) / 160);
  const [trackHeight, basketsHeight, footHeight] = [104 + 40 * room, 50 + 14 * room, 58 + 16 * room];
  // The ears of a rabbit on a diploma need the room above.
  const trackTop = top + 18 + 8 * room;
  const basketsTop = trackTop + 2 + trackHeight;
  const deskBottom = basketsTop + basketsHeight + 8;
  const footTop = height - 8 - footHeight;
  return {
    desk: row(top + 6, deskBottom - top - 6),
    track: row(trackTop, trackHeight, 0.02, 0.98),
    baskets: row(basketsTop, basketsHeight, 0.03, 0.52),
    belongings: row(basketsTop + 4, basketsHeight - 4, 0.54, 0.98),
    prompt: row(deskBottom + 8, 32),
    actions: row(deskBottom + 6, 50),
    field: row(deskBottom + 66, footTop - 12 - deskBottom - 66),
    reactions: row(footTop, footHeight),
  };
}

function sideways({ height, top, row }: HandGrid) {
  const footTop = height - 60;
  const deskHeight = footTop - 62 - top - 6;
  const basketsTop = top + deskHeight - 52;
  return {
    desk: row(top + 6, deskHeight, 0, 0.48),
    track: row(top + 16, basketsTop - top - 18, 0.01, 0.47),
    baskets: row(basketsTop, 50, 0.015, 0.25),
    belongings: row(basketsTop + 4, 46, 0.26, 0.47),
    prompt: row(footTop - 58, 32, 0, 0.48),
    actions: row(footTop - 57, 46, 0, 0.48),
    field: row(top + 6, height - top - 14, 0.495, 1),
    reactions: row(footTop, 56, 0, 0.48),
  };
}

/** The pile at the left of its tile, as large as leaves room for its tag. */
function laneIn(tile: Rect, unit: number) {
  const [margin, leastTag] = [6 * unit, 50 * unit];
  const tallest = (tile.height - 2 * margin) / (CARD_ASPECT + PILE_THICKNESS);
  const width = Math.floor(Math.min(tallest, tile.width - leastTag - 3 * margin));
  const y = centreOf(tile).y - (width * (CARD_ASPECT + PILE_THICKNESS)) / 2;
  return {
    card: { x: tile.x + margin, y, width, height: width * CARD_ASPECT },
    tag: { ...tile, x: tile.x + width + 2 * margin, width: tile.width - width - 3 * margin },
  };
}

export function abraHandLayout(frame: Frame, players: number, desk: Seat): AbraHandLayout {
  const grid = handGridOf(frame);
  const { mode, unit, bar } = grid;
  const zones = mode === 'tall' ? upright(grid) : sideways(grid);
  const cells = cellsOf(zones.field, 2, 2, 7 * unit);
  const tiles = byPile((pile) => itemAt(cells, PILES.indexOf(pile)));
  return {
    ...abraLayout(frame, players, desk),
    ...zones,
    mode,
    unit,
    bar,
    tiles,
    trackRows: 2,
    piles: byPile((pile) => laneIn(tiles[pile], unit).card),
    tags: byPile((pile) => laneIn(tiles[pile], unit).tag),
    peek: peekIn(zones.field, 34 * unit),
  };
}
