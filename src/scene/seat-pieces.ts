import type { PictureName } from '../art/picture-names.ts';
import type { Art, Piece } from '../art/piece.ts';
import { glowArt, panelArt, portraitArt } from '../art/shapes.ts';
import type { Shown } from '../charts/shown.ts';
import { itemAt } from '../core/lists.ts';
import type { Seat } from '../core/rules.ts';
import { centreOf, type Rect } from './geometry.ts';
import type { TableLayout } from './layout.ts';

/** The one warm colour that means "yours to press". */
export const ACCENT = '#ffc94d';
export const INK = '#2a1a05';

export interface PanelColours {
  readonly fill: string;
  readonly rim: string;
}

export function pieceIn(id: string, art: Art, rect: Rect, pose: Partial<Piece> = {}): Piece {
  return { id, art, ...centreOf(rect), ...pose };
}

export function panelPiece(id: string, rect: Rect, unit: number, colours: PanelColours): Piece {
  return pieceIn(id, panelArt(rect.width, rect.height, { ...colours, radius: 14 * unit }), rect);
}

export const portraitId = (seat: Seat) => `portrait:${seat}`;

export interface Seating {
  readonly layout: TableLayout;
  readonly shown: Shown;
  readonly faces: readonly PictureName[];
  readonly colours: PanelColours;
  /** Seats that are out of play for now. */
  readonly dimmed?: readonly Seat[];
  /** Leaves the desk out, where something else needs its room. */
  readonly withoutDesk?: boolean;
}

/** Every seat's panel and face, with a glow on whoever is to act. */
export function seatPieces({ layout, shown, faces, colours, dimmed = [], withoutDesk }: Seating): Piece[] {
  const { unit, seats } = layout;
  return seats.flatMap(({ plate, portrait }, seat) => {
    const isDesk = seat === shown.desk;
    if (isDesk && withoutDesk) return [];
    const rect = isDesk ? layout.desk : plate;
    // The desk stays where it is when the device is passed on; only the rivals' plates belong to a seat.
    const name = isDesk ? 'desk' : `plate:${seat}`;
    const isActive = shown.view.toAct === seat || shown.view.winners.includes(seat);
    const glow = glowArt(rect.width, rect.height, 14 * unit, isDesk ? ACCENT : '#ffffff');
    const face = portraitArt(itemAt(faces, seat), portrait.width, isDesk ? ACCENT : '#cfc6ee');
    return [
      pieceIn(`${name}:glow`, glow, rect, { alpha: isActive ? 1 : 0 }),
      panelPiece(name, rect, unit, isActive ? { ...colours, rim: isDesk ? ACCENT : '#ffffff' } : colours),
      pieceIn(portraitId(seat), face, portrait, { alpha: dimmed.includes(seat) ? 0.45 : 1 }),
    ];
  });
}
