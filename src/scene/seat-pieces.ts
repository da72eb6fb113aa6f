import type { Art, Piece } from '../art/piece.ts';
import { glowArt, panelArt } from '../art/shapes.ts';
import type { Shown } from '../charts/shown.ts';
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

const cornerOf = ({ width }: Rect, unit: number) => Math.min(14 * unit, width / 9);

export function panelPiece(id: string, rect: Rect, unit: number, colours: PanelColours): Piece {
  return pieceIn(id, panelArt(rect.width, rect.height, { ...colours, radius: cornerOf(rect, unit) }), rect);
}

export interface Plates {
  readonly layout: TableLayout;
  readonly shown: Shown;
  readonly colours: PanelColours;
  /** Leaves the desk out, where something else needs its room. */
  readonly withoutDesk?: boolean;
}

/** Every seat's panel, with a glow on whoever is to act. */
export function platePieces({ layout, shown, colours, withoutDesk }: Plates): Piece[] {
  const { unit, seats } = layout;
  return seats.flatMap(({ plate }, seat) => {
    const isDesk = seat === shown.desk;
    if (isDesk && withoutDesk) return [];
    const rect = isDesk ? layout.desk : plate;
    // The desk stays where it is when the device is passed on; only the rivals' plates belong to a seat.
    const name = isDesk ? 'desk' : `plate:${seat}`;
    const isActive = shown.view.toAct === seat || shown.view.winners.includes(seat);
    const rim = isDesk ? ACCENT : '#ffffff';
    return [
      pieceIn(`${name}:glow`, glowArt(rect.width, rect.height, cornerOf(rect, unit), rim), rect, {
        alpha: isActive ? 1 : 0,
      }),
      panelPiece(name, rect, unit, isActive ? { ...colours, rim } : colours),
    ];
  });
}
