import { dimmed } from '../../../../art/card.ts';
import { headArt } from '../../../../art/cast/art.ts';
import { pictureArt } from '../../../../art/pictures.ts';
import type { Piece } from '../../../../art/piece.ts';
import { badgeArt, glowArt } from '../../../../art/shapes.ts';
import type { CharacterId } from '../../../../core/characters.ts';
import { isOneOf, itemAt, lastOf } from '../../../../core/lists.ts';
import { pointIn, type Rect } from '../../../../scene/geometry.ts';
import { smallestTextIn } from '../../../../scene/layout.ts';
import { ACCENT, INK, pieceIn } from '../../../../scene/seat-pieces.ts';
import { cardBack } from '../../art/cards.ts';
import { type Animal, FACES, FUNCTION_CARDS, type ZooCard } from '../../engine/cards.ts';
import { bansIn, finalTally, isWild, type Tally } from '../../engine/counting.ts';
import type { ZooOptions } from '../../engine/options.ts';
import { turnedCards } from '../../engine/view.ts';
import { ownerFace, revealedCards, type ZooLayout } from '../layout.ts';
import { faceArt, openCardAt, pileCardId, platePieces, type ZooShown } from '../pieces.ts';
import { meterPieces } from './meter.ts';

/** Each card that changes the count has the colour of its own ground, and so has all that it changes. */
export const TWIST_COLOURS = { 'unify-species': '#ff8ad0', 'unify-count': '#6fe6f2', ban: '#ff6b6b' } as const;

/** On a narrower card the claimed animal's mask would hide what the card is. */
const SMALLEST_MASKED_CARD = 36;

interface Counted {
  readonly animal: Animal;
  readonly cards: readonly ZooCard[];
  readonly tally: Tally;
  readonly options: ZooOptions;
}

/** A card that is face up, with what it is worth so far: lit, dimmed, or struck out. */
function turnedPieces(index: number, place: Rect, counted: Counted, layout: ZooLayout): Piece[] {
  const { animal, cards, tally, options } = counted;
  const [card, value] = [itemAt(cards, index), itemAt(tally.values, index)];
  const { kind, count } = FACES[card];
  const { width, height } = place;
  const isFunction = isOneOf(FUNCTION_CARDS, card);
  const isSpecial = isFunction || card === 'ban';
  const isStruck = isFunction ? !tally.inForce.includes(card) : card === 'ban' && bansIn(cards) % 2 === 0;
  const isConverted = value > 0 && kind !== animal && kind !== 'wild';
  const isUnified = isConverted && !isWild(card, options);
  const cause = isSpecial ? card : value > 0 && value < count ? 'unify-count' : isUnified ? 'unify-species' : null;
  const colour = cause ? TWIST_COLOURS[cause] : ACCENT;
  const isLit = isSpecial ? !isStruck : value > 0;

  const badgeHeight = Math.max(smallestTextIn(layout) * 1.55, width * 0.36);
  const badge = isStruck
    ? badgeArt('×', badgeHeight, { fill: '#d92d3c', ink: '#ffffff' })
    : badgeArt(`+${value}`, badgeHeight, { fill: colour, ink: INK });
  const face = faceArt(card, width, options, layout);
  return [
    ...(isLit ? [pieceIn(`glow:${index}`, glowArt(width, height, width * 0.1, colour), place)] : []),
    pieceIn(pileCardId(index), isLit ? face : dimmed(face), place),
    ...(isConverted && width >= SMALLEST_MASKED_CARD
      ? [{ id: `mask:${index}`, art: pictureArt(animal, width * 0.8), ...pointIn(place, 0.54, 0.6) }]
      : []),
    ...(value > 0 || isStruck
      ? [{ id: `value:${index}:${badge.key}`, art: badge, ...pointIn(place, 0.74, 0.02) }]
      : []),
  ];
}

/** The table during a face-off: the pile in order, with the first `turned` cards face up, and the meter. */
export function faceOffPieces(
  shown: ZooShown,
  layout: ZooLayout,
  faces: readonly CharacterId[],
  turned = Number.POSITIVE_INFINITY,
): Piece[] {
  const { options, pile, bids } = shown.view;
  const bid = lastOf(bids);
  const cards = turnedCards(shown.view).slice(0, turned);
  const counted = { animal: bid.animal, cards, options, tally: finalTally(cards, bid.animal, options) };
  const places = revealedCards(layout, pile.length);
  const layers = pile.map(({ seat }, index) => {
    const place = itemAt(places, index);
    const face = ownerFace(place);
    const open = openCardAt(shown.view, index);
    return [
      ...(index < cards.length
        ? turnedPieces(index, place, counted, layout)
        : [
            pieceIn(
              pileCardId(index),
              open ? faceArt(open, place.width, options, layout) : cardBack(place.width),
              place,
            ),
          ]),
      pieceIn(`owner:${index}`, headArt(itemAt(faces, seat), face.width), face),
    ];
  });
  const isGlow = ({ id }: Piece) => id.startsWith('glow:');
  return [
    ...platePieces(shown, layout),
    ...layers.flat().filter(isGlow),
    ...layers.flat().filter((piece) => !isGlow(piece)),
    ...meterPieces(layout, bid, counted.tally.count),
  ];
}
