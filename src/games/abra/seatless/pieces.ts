import { headArt } from '../../../art/cast/art.ts';
import { pictureArt } from '../../../art/pictures.ts';
import type { Piece } from '../../../art/piece.ts';
import { glowArt, slotArt } from '../../../art/shapes.ts';
import type { CharacterId } from '../../../core/characters.ts';
import { itemAt } from '../../../core/lists.ts';
import type { Seat } from '../../../core/rules.ts';
import { scaleOf } from '../../../scene/act.ts';
import { pointIn, type Rect, spread } from '../../../scene/geometry.ts';
import { pieceIn } from '../../../scene/seat-pieces.ts';
import { diplomaArt } from '../art/diploma.ts';
import { turnPhaseOf } from '../chart-state.ts';
import { diplomaId } from '../scene/desk-pieces.ts';
import type { AbraLayout } from '../scene/layout.ts';
import { type AbraShown, featherPiece, fieldPieces, isBetweenExams } from '../scene/pieces.ts';

/** In one row on an upright screen, and otherwise in two. */
export function diplomaPlaces({ track, mode }: AbraLayout, count: number): Rect[] {
  const across = mode === 'wide' ? Math.ceil(count / 2) : count;
  const size = Math.min(track.height, track.width / across);
  const row = (y: number, length: number) => spread({ ...track, y, height: size }, length, size, 0);
  return [...row(track.y, across), ...row(track.y + track.height - size, count - across)];
}

/** Those that whoever acts has gone past are faint, the one on offer is lit, and a taken one leaves its taker's face. */
function diplomaPieces(shown: AbraShown, layout: AbraLayout, faces: readonly CharacterId[]): Piece[] {
  const { view, desk } = shown;
  const { rabbits } = itemAt(view.apprentices, desk);
  const taken = view.apprentices.flatMap(({ diploma }) => diploma ?? []);
  const values = [...view.diplomas, ...taken].sort((first, second) => first - second);
  const places = diplomaPlaces(layout, values.length);
  return values.flatMap((value, index) => {
    const place = itemAt(places, index);
    const size = place.width;
    const taker = view.apprentices.findIndex(({ diploma }) => diploma === value);
    if (taker >= 0) {
      return [
        pieceIn(`slot:${value}`, slotArt(size * 0.84, size * 0.9), place),
        pieceIn(`taker:${value}`, headArt(itemAt(faces, taker), size * 0.7, 'glad'), place),
      ];
    }
    const isOffered = turnPhaseOf(shown) === 'validating' && value === rabbits;
    const pose = { ...scaleOf(isOffered ? 1.2 : 1), alpha: value < rabbits ? 0.4 : 1 };
    return [
      ...(isOffered ? [pieceIn('offer', glowArt(size * 0.9, size, size * 0.2, '#ffffff'), place)] : []),
      pieceIn(diplomaId(value), diplomaArt(value, size * 0.94), place, pose),
    ];
  });
}

/** A flask stands on the rim, across from where the feather would. */
function potionPiece({ seats, unit, mode }: AbraLayout, seat: Seat): Piece {
  const size = (mode === 'wide' ? 44 : 24) * unit;
  const { x, y } = pointIn(itemAt(seats, seat).plate, 0.12, 0);
  return { id: `potion:${seat}`, art: pictureArt('potion', size), x, y: y - size * 0.55 };
}

export function seatlessPieces(shown: AbraShown, layout: AbraLayout, faces: readonly CharacterId[]): Piece[] {
  const { view } = shown;
  return [
    ...fieldPieces(view, layout, null),
    ...(isBetweenExams(view) ? [] : diplomaPieces(shown, layout, faces)),
    ...view.apprentices.flatMap(({ potions, status }, seat) =>
      potions > 0 && status === 'in' ? [potionPiece(layout, seat)] : [],
    ),
    ...(view.feather === null ? [] : [featherPiece(layout, view.feather)]),
  ];
}
