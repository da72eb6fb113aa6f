import './styles/pieces.css';
import type { Piece } from '../art/piece.ts';
import { Painted } from './picture.tsx';

/** A scene's pieces in the DOM, for a table that has no scene. */
export function Pieces({ pieces }: { pieces: readonly Piece[] }) {
  return (
    <div class="pieces">
      {pieces.map(({ id, art, x, y, scaleX = 1, scaleY = 1, angle = 0, alpha = 1 }) => (
        <span
          key={id}
          style={{
            left: `${x - art.width / 2}px`,
            top: `${y - art.height / 2}px`,
            opacity: alpha,
            transform: `rotate(${angle}deg) scale(${scaleX}, ${scaleY})`,
          }}
        >
          <Painted art={art} />
        </span>
      ))}
    </div>
  );
}
