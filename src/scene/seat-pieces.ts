import type { Art, Piece } from '../art/piece.ts';
import { glowArt, panelArt } from '../art/shapes.ts';
import { centreOf, type Rect } from './geometry.ts';

/** The one warm colour that means "yours to press". */
export const ACCENT = '#ffc94d';
export const INK = '#2a1a05';

interface PanelColours {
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

/** The white glow behind a panel. */
export function panelGlow(id: string, rect: Rect, unit: number, alpha: number): Piece {
  return pieceIn(id, glowArt(rect.width, rect.height, cornerOf(rect, unit), '#ffffff'), rect, { alpha });
}
