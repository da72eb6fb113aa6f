import type { CharacterId } from '../core/characters.ts';
import { loadCharacters } from './cast/load.ts';
import { drawPieces } from './draw.ts';
import type { PictureName } from './picture-names.ts';
import { loadPictures } from './pictures.ts';
import type { Piece } from './piece.ts';

/** In CSS pixels. */
export interface PosterLayout {
  readonly width: number;
  readonly height: number;
  /** The band that is kept free for the cast, between a logo and some buttons. */
  readonly top: number;
  readonly bottom: number;
  /** What is shouted at a bluffer, in the reader's language. A cover serves every language, and has none. */
  readonly shout?: string;
}

/** Paints a poster as it is that many seconds into its loop. At 0 it is the still picture. */
export type PosterPainter = (context: CanvasRenderingContext2D, seconds: number) => void;

/** A picture of a game's world, at any size, that needs no Phaser. */
export interface Poster {
  readonly pictures: readonly PictureName[];
  readonly faces?: readonly CharacterId[];
  /** If it moves: the loop is `count` acts of `seconds`, each of which is still once it has settled. */
  readonly acts?: { readonly count: number; readonly seconds: number; readonly settlingSeconds: number };
  /** Call `loadPoster` first. */
  painter(layout: PosterLayout): PosterPainter;
}

export async function loadPoster({ pictures, faces = [] }: Poster): Promise<void> {
  await Promise.all([loadPictures(pictures), loadCharacters(faces)]);
}

export function stillPoster(
  pictures: readonly PictureName[],
  piecesAt: (layout: PosterLayout) => readonly Piece[],
): Poster {
  return { pictures, painter: (layout) => (context) => drawPieces(context, piecesAt(layout)) };
}
