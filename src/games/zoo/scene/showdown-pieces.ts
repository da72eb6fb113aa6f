import { dimmed } from '../../../art/card.ts';
import { headArt } from '../../../art/cast/art.ts';
import { pictureArt } from '../../../art/pictures.ts';
import type { Art, Piece } from '../../../art/piece.ts';
import { badgeArt, glowArt } from '../../../art/shapes.ts';
import type { CharacterId } from '../../../core/characters.ts';
import { isOneOf, itemAt, lastOf } from '../../../core/lists.ts';
import { centreOf, pointIn, type Rect } from '../../../scene/geometry.ts';
import type { Frame } from '../../../scene/layout.ts';
import { ACCENT, INK, panelPiece, pieceIn, platePieces } from '../../../scene/seat-pieces.ts';
import { cardBack } from '../art/cards.ts';
import { FUNCTION_CARDS, type ZooCard } from '../engine/cards.ts';
import { hasFunctionCards } from '../engine/counting.ts';
import type { Showdown } from '../engine/types.ts';
import { revealedCards, type ZooLayout } from './layout.ts';
import { faceArt, PANEL, pileCardId, type ZooShown } from './pieces.ts';

export const COUNTER = 'counter';
export const valueId = (index: number) => `value:${index}`;

const SHADE: Art = {
  key: 'shade',
  width: 8,
  height: 8,
  maxRatio: 1,
  paint(context) {
    context.fillStyle = '#041510';
    context.fillRect(0, 0, 8, 8);
  },
};

export function counterArt({ counter }: ZooLayout, count: number): Art {
  return badgeArt(String(count), counter.height, { fill: '#fff7e2', ink: INK });
}

type Count = Showdown & { readonly hasFunctionCards: boolean };

/** Whether a card is doing something at this point of the count, and whether it was struck out. */
function partOf(card: ZooCard, value: number, { tally, deciding, loser, hasFunctionCards }: Count) {
  const isFunction = isOneOf(FUNCTION_CARDS, card);
  const inForce = isFunction && (tally?.inForce.includes(card) ?? false);
  const bansCounted = deciding === 'ban' || loser !== null;
  const isPending = isFunction || card === 'ban' ? !bansCounted : !tally;
  const cancels = card === 'ban' && bansCounted && hasFunctionCards && tally?.inForce.length === 0;
  return {
    isLit: value > 0 || inForce || deciding === card,
    isDim: !(value > 0 || inForce || isPending || cancels || deciding === card),
    isCancelled: isFunction && bansCounted && !inForce,
  };
}

function cardPieces(card: ZooCard, index: number, place: Rect, showdown: Count, owner: CharacterId): Piece[] {
  const value = showdown.tally?.values[index] ?? 0;
  const { isLit, isDim, isCancelled } = partOf(card, value, showdown);
  const { width, height } = place;
  const badgeHeight = Math.max(15, width * 0.32);
  const badge = isCancelled
    ? badgeArt('×', badgeHeight, { fill: '#d92d3c', ink: '#ffffff' })
    : badgeArt(`+${value}`, badgeHeight, { fill: ACCENT, ink: INK });
  const glow = glowArt(width, height, width * 0.1, value > 0 ? ACCENT : '#ffffff');
  return [
    ...(isLit ? [pieceIn(`glow:${index}`, glow, place)] : []),
    pieceIn(pileCardId(index), isDim ? dimmed(faceArt(card, width)) : faceArt(card, width), place),
    {
      id: `owner:${index}`,
      art: headArt(owner, Math.max(13, width * 0.3)),
      ...pointIn(place, 0.5, 1.06),
    },
    ...(value > 0 || isCancelled ? [{ id: valueId(index), art: badge, ...pointIn(place, 0.76, 0) }] : []),
  ];
}

export interface Stagehand {
  readonly frame: Frame;
  readonly faces: readonly CharacterId[];
}

/** The table during a call: the pile laid out in order, with what each card is worth so far. */
export function showdownPieces(
  shown: ZooShown,
  showdown: Showdown,
  layout: ZooLayout,
  { frame, faces }: Stagehand,
): Piece[] {
  const { pile, bids } = shown.view;
  const { counter, unit } = layout;
  const places = revealedCards(layout, pile.length);
  const count = { ...showdown, hasFunctionCards: hasFunctionCards(pile) };
  const middle = centreOf(counter);
  const animal = pictureArt(lastOf(bids).animal, counter.height);
  const shade = { x: frame.width / 2, y: frame.height / 2, scaleX: frame.width / 6, scaleY: frame.height / 6 };
  return [
    { id: 'shade', art: SHADE, ...shade, alpha: 0.72 },
    ...platePieces({ layout, shown, colours: PANEL, withoutDesk: true }),
    panelPiece('verdict', layout.verdict, unit, { ...PANEL, rim: showdown.loser === null ? PANEL.rim : ACCENT }),
    {
      id: COUNTER,
      art: counterArt(layout, showdown.tally?.count ?? 0),
      x: middle.x - counter.height * 0.75,
      y: middle.y,
    },
    { id: 'counted', art: animal, x: middle.x + counter.height * 0.65, y: middle.y },
    ...pile.flatMap(({ card, seat }, index) => {
      const place = itemAt(places, index);
      if (!card) return [pieceIn(pileCardId(index), cardBack(place.width), place)];
      return cardPieces(card, index, place, count, itemAt(faces, seat));
    }),
  ];
}
