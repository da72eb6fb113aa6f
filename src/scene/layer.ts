import type { Piece } from '../art/piece.ts';
import { itemAt } from '../core/lists.ts';
import type { Board, Sprite } from './board.ts';

export const DEPTHS = { scenery: 0, rivals: 500, table: 1000, ownHead: 2500, flying: 3000, effects: 4000 } as const;

const looksSame = (first: Piece, second: Piece) =>
  first.alpha === second.alpha &&
  (first.alpha === 0 ||
    (first.x === second.x &&
      first.y === second.y &&
      first.scaleX === second.scaleX &&
      first.scaleY === second.scaleY &&
      first.angle === second.angle));

/** Keeps a set of sprites in step with a list of pieces, matched by id. */
export class Layer {
  private readonly board: Board;
  private readonly depth: number;
  private readonly sprites = new Map<string, Sprite>();
  private placed: readonly Piece[] = [];

  constructor(board: Board, depth: number) {
    this.board = board;
    this.depth = depth;
  }

  find(id: string): Sprite | undefined {
    return this.sprites.get(id);
  }

  /** Gives every piece its sprite and art, and removes the rest. Where each sprite goes is left to `visit`. */
  match(pieces: readonly Piece[], visit: (sprite: Sprite, piece: Piece, isNew: boolean) => void): void {
    pieces.forEach((piece, index) => {
      const depth = this.depth + index;
      const known = this.sprites.get(piece.id);
      const sprite = known ?? this.board.create(piece.art, piece, depth);
      if (known) this.board.repaint(known, piece.art);
      else this.sprites.set(piece.id, sprite);
      // Setting a depth makes Phaser sort the whole scene again.
      if (sprite.image.depth !== depth) sprite.image.setDepth(depth);
      visit(sprite, piece, !known);
    });
    if (this.sprites.size === pieces.length) return;
    const wanted = new Set(pieces.map(({ id }) => id));
    for (const [id, sprite] of this.sprites) {
      if (wanted.has(id)) continue;
      this.board.remove(sprite);
      this.sprites.delete(id);
    }
  }

  place(pieces: readonly Piece[]): void {
    this.match(pieces, (sprite, piece) => this.board.pose(sprite, piece));
    this.placed = pieces;
  }

  /** The same as `place` for a layer that no tween moves, and quick enough for every frame: it touches only what changed. */
  follow(pieces: readonly Piece[]): void {
    const { placed } = this;
    const isSameSet = (piece: Piece, index: number) =>
      piece.id === placed[index]?.id && piece.art === placed[index].art;
    if (pieces.length !== placed.length || !pieces.every(isSameSet)) {
      this.place(pieces);
      return;
    }
    pieces.forEach((piece, index) => {
      const before = itemAt(placed, index);
      const sprite = piece !== before && !looksSame(piece, before) && this.sprites.get(piece.id);
      if (sprite) this.board.pose(sprite, piece);
    });
    this.placed = pieces;
  }
}
