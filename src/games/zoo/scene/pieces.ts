import { CARD_ASPECT } from '../../../art/card.ts';
import type { Art, Piece } from '../../../art/piece.ts';
import { glowArt, slotArt } from '../../../art/shapes.ts';
import type { Shown } from '../../../charts/shown.ts';
import { itemAt, range } from '../../../core/lists.ts';
import { centreOf, pointIn, spread } from '../../../scene/geometry.ts';
import { ACCENT, panelPiece, pieceIn, platePieces } from '../../../scene/seat-pieces.ts';
import type { Selection } from '../../../scene/selection.ts';
import { cardBack, cardFace, starterArt } from '../art/cards.ts';
import { CARDS, FACES, type ZooCard } from '../engine/cards.ts';
import type { ZooEvent, ZooView } from '../engine/types.ts';
import { zooText } from '../text/en/table.ts';
import { handCards, mineCards, type ZooLayout } from './layout.ts';

export type ZooShown = Shown<ZooView, ZooEvent>;

export const PANEL = { fill: '#0c2b20f7', rim: '#4f9c77' };
/** More cards than this in the pile would only hide each other. */
const VISIBLE_PILE = 8;

export const DECK = 'deck';
export const pileCardId = (index: number) => `pile:${index}`;

export function faceArt(card: ZooCard, width: number): Art {
  const captions: Partial<Record<string, string>> = zooText().captions;
  return cardFace(card, width, captions[FACES[card].kind] ?? '');
}

export interface HandCard {
  readonly id: string;
  readonly card: ZooCard;
  /** How many equal cards lie to its left. */
  readonly copy: number;
}

/** The hand in the order in which it is laid out. */
export function sortedHand({ hand }: ZooView): HandCard[] {
  const cards = [...hand].sort((first, second) => CARDS.indexOf(first) - CARDS.indexOf(second));
  return cards.map((card, index) => {
    const copy = index - cards.indexOf(card);
    return { id: `hand:${card}:${copy}`, card, copy };
  });
}

export function ownPileCards({ pile }: ZooView): ZooCard[] {
  return pile.flatMap(({ card }) => (card ? [card] : []));
}

/** The card that the viewer has just added, while its claim is owed. */
export function unclaimedCard({ phase, pile }: ZooView): ZooCard | null {
  const last = pile.at(-1);
  return phase === 'claiming' && last?.from === 'deck' ? last.card : null;
}

function handPieces({ view, desk }: ZooShown, layout: ZooLayout, selection: Selection): Piece[] {
  const places = handCards(layout, itemAt(view.handSizes, desk));
  if (view.seat !== desk) return places.map((place, index) => pieceIn(`hand:${index}`, cardBack(place.width), place));
  return sortedHand(view).flatMap(({ id, card }, index) => {
    const place = itemAt(places, index);
    const isSelected = selection.selected === id;
    const lift = isSelected ? place.height * 0.11 : selection.hovered === id ? place.height * 0.04 : 0;
    const lifted = { ...place, y: place.y - lift };
    const glow = glowArt(place.width, place.height, place.width * 0.1, ACCENT);
    return [
      pieceIn(`glow:${id}`, glow, lifted, { alpha: isSelected ? 1 : 0 }),
      pieceIn(id, faceArt(card, place.width), lifted),
    ];
  });
}

function deckPieces({ view }: ZooShown, { deck, unit }: ZooLayout, selection: Selection): Piece[] {
  if (view.deckSize === 0) return [pieceIn('slot:deck', slotArt(deck.width, deck.height), deck)];
  const art = cardBack(deck.width);
  const { x, y } = centreOf(deck);
  const topCard = view.laidOpen?.deck[0];
  const isHovered = selection.hovered === DECK;
  const top = y - (isHovered ? 7 * unit : 0);
  const beneath = range(Math.min(2, view.deckSize - 1)).reverse();
  return [
    ...beneath.map((depth) => ({ id: `deck:${depth}`, art, x, y: y + (depth + 1) * 2.5 * unit })),
    { id: 'glow:deck', art: glowArt(deck.width, deck.height, deck.width * 0.1, ACCENT), x, y: top, alpha: +isHovered },
    { id: DECK, art: topCard ? faceArt(topCard, deck.width) : art, x, y: top },
  ];
}

/** Cards land askew, each at an angle that its place in the pile alone decides. */
export const pileAngle = (index: number) => ((index * 10 + 9) % 23) - 11;

function pilePieces({ view }: ZooShown, { pile }: ZooLayout): Piece[] {
  if (view.pile.length === 0) return [pieceIn('slot:pile', slotArt(pile.width, pile.height), pile)];
  const drawn = unclaimedCard(view);
  return range(view.pile.length)
    .slice(-VISIBLE_PILE)
    .flatMap((index) => {
      const id = pileCardId(index);
      if (!drawn || index < view.pile.length - 1)
        return [pieceIn(id, cardBack(pile.width), pile, { angle: pileAngle(index) })];
      const glow = glowArt(pile.width, pile.height, pile.width * 0.1, ACCENT);
      return [pieceIn('glow:drawn', glow, pile), pieceIn(id, faceArt(drawn, pile.width), pile)];
    });
}

function minePieces({ view }: ZooShown, layout: ZooLayout): Piece[] {
  const cards = ownPileCards(view);
  if (cards.length === 0) return [];
  return [
    panelPiece('mine', layout.mine, layout.unit * 0.7, { fill: '#0c2b2099', rim: '#ffffff22' }),
    ...mineCards(layout, cards.length).map((place, index) =>
      pieceIn(`mine:${index}`, faceArt(itemAt(cards, index), place.width), place),
    ),
  ];
}

/** In a replay with all cards open, the rivals' hands lie where their boasts would be. */
function openHandPieces({ view }: ZooShown, { bubbles, unit }: ZooLayout): Piece[] {
  return (view.laidOpen?.hands ?? []).flatMap((hand, seat) => {
    const area = bubbles[seat];
    if (!area) return [];
    const width = Math.min(area.height * 0.9, (area.width - 4 * unit) / 5);
    const places = spread({ ...area, height: width * CARD_ASPECT }, hand.length, width, unit);
    return hand.map((card, index) => pieceIn(`open:${seat}:${index}`, faceArt(card, width), itemAt(places, index)));
  });
}

function starterPiece({ view }: ZooShown, layout: ZooLayout): Piece {
  const { head } = itemAt(layout.seats, view.opener);
  return { id: 'starter', art: starterArt(head.width * 0.66), ...pointIn(head, 0.16, 0.08) };
}

/** The table while claims are made. */
export function biddingPieces(shown: ZooShown, layout: ZooLayout, selection: Selection): Piece[] {
  return [
    ...platePieces({ layout, shown, colours: PANEL }),
    starterPiece(shown, layout),
    ...openHandPieces(shown, layout),
    ...minePieces(shown, layout),
    ...deckPieces(shown, layout, selection),
    ...handPieces(shown, layout, selection),
    ...pilePieces(shown, layout),
  ];
}
