import { CARD_ASPECT } from './card.ts';
import type { PictureName } from './picture-names.ts';
import type { Art, Piece, Scenery, Vista } from './piece.ts';

/** A still picture of a game's world, at any size. */
export interface Poster {
  readonly pictures: readonly PictureName[];
  pieces(width: number, height: number): readonly Piece[];
}

interface Subject {
  readonly pictures: readonly PictureName[];
  readonly scenery: (vista: Vista) => Scenery;
  readonly hour: number;
  readonly cards: (width: number) => readonly [Art, Art, Art];
}

/** The place, with three cards fanned in front of it. */
export function posterOf({ pictures, scenery, hour, cards }: Subject): Poster {
  return {
    pictures,
    pieces(width, height) {
      const cardWidth = Math.min(width * 0.21, (height * 0.5) / CARD_ASPECT);
      const [left, middle, right] = cards(cardWidth);
      const held = (art: Art, side: number) => ({
        id: `card:${side}`,
        art,
        x: width / 2 + side * cardWidth * 0.8,
        y: height - cardWidth * (0.9 - Math.abs(side) * 0.12),
        angle: side * 13,
      });
      const place = scenery({ width, height, horizon: height * 0.76 })(0, hour);
      return [...place, held(left, -1), held(right, 1), held(middle, 0)];
    },
  };
}
