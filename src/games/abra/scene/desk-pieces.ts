import { headArt } from '../../../art/cast/art.ts';
import { pictureArt } from '../../../art/pictures.ts';
import type { Piece } from '../../../art/piece.ts';
import { glowArt } from '../../../art/shapes.ts';
import type { CharacterId } from '../../../core/characters.ts';
import { itemAt, lastOf, range } from '../../../core/lists.ts';
import { scaleOf } from '../../../scene/act.ts';
import { pointIn, type Rect } from '../../../scene/geometry.ts';
import { pieceIn } from '../../../scene/seat-pieces.ts';
import { type Animal, animalArt, crossArt, PAW_LEVEL } from '../art/desk.ts';
import { diplomaArt, sealArt } from '../art/diploma.ts';
import { turnPhaseOf } from '../chart-state.ts';
import { biggestDiploma, roomForCats } from '../engine/marking.ts';
import { finishingDiploma } from '../engine/odds.ts';
import type { AbraView } from '../engine/types.ts';
import { type AbraLayout, placesOn } from './layout.ts';
import type { AbraShown } from './pieces.ts';

/** How far down its picture each thing has the rim that an animal looks over. */
const RIMS = { hat: 0.28, diploma: 0.04, basket: 0.52, cross: 0.2 };
const ANIMAL_SIZE = 0.88;

export const diplomaId = (value: number) => `diploma:${value}`;
export const isAnimal = ({ id }: Piece) => id.startsWith('animal:');

/** A place for each rabbit up to this exam's biggest diploma, taken or not, and one more that is always too many. */
function trackOf({ diplomas, apprentices }: AbraView, { track, trackRows = 1 }: AbraLayout): Rect[] {
  const biggest = Math.max(...diplomas, ...apprentices.map(({ diploma }) => diploma ?? 0));
  const [perRow, height] = [Math.ceil((biggest + 1) / trackRows), track.height / trackRows];
  const rows = range(trackRows).map((row) => placesOn({ ...track, y: track.y + row * height, height }, perRow, 0.38));
  return rows.flat().slice(0, biggest + 1);
}

function animalIn(animal: Animal, index: number, place: Rect, rim: number, angle = 0): Piece {
  const art = animalArt(animal, place.width * ANIMAL_SIZE);
  return { id: `animal:${animal}:${index}`, art, ...pointIn(place, 0.5, rim - PAW_LEVEL * ANIMAL_SIZE), angle };
}

/** Rabbits fill the places from the left. A place is a diploma, or a hat, or a cross where no diploma is left to reach. */
function trackPieces(shown: AbraShown, layout: AbraLayout, faces: readonly CharacterId[]): Piece[] {
  const { view, desk } = shown;
  const { rabbits, diploma: held } = itemAt(view.apprentices, desk);
  const most = Math.max(held ?? 0, biggestDiploma(view.diplomas));
  const isOffered = turnPhaseOf(shown) === 'validating' && view.toAct === desk;
  const finishing = finishingDiploma(view, desk) ?? Number.POSITIVE_INFINITY;
  const places = trackOf(view, layout);
  const size = itemAt(places, 0).width;
  const kindOf = (count: number) => {
    if (count === held || view.diplomas.includes(count)) return 'diploma';
    return count > most ? 'cross' : 'hat';
  };

  const holders = places.flatMap((place, index): Piece[] => {
    const count = index + 1;
    if (kindOf(count) === 'cross') return [pieceIn(`cross:${count}`, crossArt(size * 0.7), place)];
    if (kindOf(count) === 'hat') return [pieceIn(`hat:${count}`, pictureArt('hat', size), place)];
    const isLit = count === held || (isOffered && count === rabbits);
    return [
      ...(isLit ? [pieceIn('offer', glowArt(size * 0.8, size * 0.85, size * 0.2, '#ffffff'), place)] : []),
      pieceIn(diplomaId(count), diplomaArt(count, size * 0.94), place, {
        ...scaleOf(isLit ? 1.14 : 1),
        alpha: count < rabbits ? 0.6 : 1,
      }),
    ];
  });

  const animals = range(rabbits).map((index) => {
    const place = places[index];
    if (place) return animalIn('rabbit', index, place, RIMS[kindOf(index + 1)]);
    const spilt = index - places.length + 1;
    return animalIn('rabbit', index, lastOf(places), RIMS.cross + spilt * 0.14, spilt % 2 ? 24 : -24);
  });

  const marks = places.flatMap((place, index): Piece[] => {
    const count = index + 1;
    const [id, corner] = [`mark:${count}`, pointIn(place, 0.76, 0.78)];
    const owner = view.apprentices.findIndex(({ diploma }) => diploma === count);
    if (owner === desk) return [{ id, art: sealArt(size * 0.5), ...corner }];
    if (owner >= 0) return [{ id, art: headArt(itemAt(faces, owner), size * 0.64, 'glad'), ...corner }];
    const endsMatch = held === null && count >= finishing && kindOf(count) === 'diploma';
    return endsMatch ? [{ id, art: pictureArt('trophy', size * 0.46), ...corner }] : [];
  });
  return [...holders, ...animals, ...marks];
}

/** A basket for each cat that can be borne, the wool's among them. A cat with no basket sits on a cross. */
function basketPieces({ view, desk }: AbraShown, layout: AbraLayout): Piece[] {
  const apprentice = itemAt(view.apprentices, desk);
  const { cats, wool } = apprentice;
  const baskets = cats + roomForCats(apprentice);
  return placesOn(layout.baskets, Math.max(baskets, cats), 0.1).flatMap((place, index) => {
    const size = place.width;
    const holder =
      index < baskets
        ? pieceIn(`basket:${index}`, pictureArt('basket', size), place)
        : { id: `no-basket:${index}`, art: crossArt(size * 0.56), ...pointIn(place, 0.5, 0.72) };
    const ball = { id: `wool:${index}`, art: pictureArt('wool', size * 0.46), ...pointIn(place, 0.76, 0.8) };
    return [
      holder,
      ...(index < cats ? [animalIn('cat', index, place, RIMS.basket)] : []),
      ...(index < baskets && index >= baskets - wool ? [ball] : []),
    ];
  });
}

export function deskPieces(shown: AbraShown, layout: AbraLayout, faces: readonly CharacterId[]): Piece[] {
  const pieces = [...trackPieces(shown, layout, faces), ...basketPieces(shown, layout)];
  const hasFailed = itemAt(shown.view.apprentices, shown.desk).status === 'failed';
  return hasFailed ? pieces.map((piece) => ({ ...piece, alpha: 0.5 })) : pieces;
}
