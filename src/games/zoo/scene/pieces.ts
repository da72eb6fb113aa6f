import { zooText } from '../../../../generated/text/zoo-table.ts';
import { CARD_ASPECT } from '../../../art/card.ts';
import type { Art, Piece } from '../../../art/piece.ts';
import { glowArt, slotArt } from '../../../art/shapes.ts';
import type { Shown } from '../../../charts/shown.ts';
import { itemAt, range } from '../../../core/lists.ts';
import { centreOf, rectAround, spread } from '../../../scene/geometry.ts';
import type { TableLayout } from '../../../scene/layout.ts';
import { ACCENT, panelGlow, panelPiece, pieceIn } from '../../../scene/seat-pieces.ts';
import type { Selection } from '../../../scene/selection.ts';
import { CAPTIONED_CARD, cardBack, cardFace, starterArt } from '../art/cards.ts';
import { haloArt, lightIn } from '../art/lights.ts';
import { isFaceOff, isInDanger, partiesOf } from '../drama.ts';
import { CARDS, FACES, type ZooCard } from '../engine/cards.ts';
import { isWild } from '../engine/counting.ts';
import { liesOpen, type ZooOptions } from '../engine/options.ts';
import type { ZooEvent, ZooView } from '../engine/types.ts';
import { turnedCards } from '../engine/view.ts';
import { handCards, mineCards, stackIn, type ZooLayout } from './layout.ts';

export type ZooShown = Shown<ZooView, ZooEvent>;

export const PANEL = { fill: '#0c2b20f7', rim: '#4f9c77' };
const DANGER = { fill: '#6e1220f7', rim: '#ff6b6b' };
/** More cards than this in the pile would only hide each other. */
const VISIBLE_PILE = 8;

export const DECK = 'deck';
export const pileCardId = (index: number) => `pile:${index}`;

export function faceArt(card: ZooCard, width: number, options: ZooOptions, layout?: TableLayout): Art {
  const captions: Partial<Record<string, string>> = zooText().captions;
  const { kind } = FACES[card];
  const isMadeWild = kind !== 'wild' && isWild(card, options);
  const label = captions[isMadeWild ? 'wild' : kind] ?? '';
  return cardFace(card, width, label, { smallestText: layout?.seatless?.smallestText, isMadeWild });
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

/** The viewer's own cards in the pile, and those that lie face up. */
export function knownPileCards({ pile, showdown }: ZooView): ZooCard[] {
  // A call turns up other people's cards too.
  return showdown ? [] : pile.flatMap(({ card }) => (card ? [card] : []));
}

const owesClaim = ({ pile, bids }: ZooView) => pile.length > bids.filter(({ from }) => from).length;

/** The card that the viewer has just taken from the deck, while its claim is owed. */
export function unclaimedCard(view: ZooView): ZooCard | null {
  const last = view.pile.at(-1);
  const isViewers = last?.seat === view.seat || view.laidOpen !== undefined;
  return last?.from === 'deck' && isViewers && owesClaim(view) ? last.card : null;
}

/** The card at this place in the pile, if it lies face up for everyone. */
export function openCardAt({ options, pile }: ZooView, index: number): ZooCard | null {
  const played = pile[index];
  return played && liesOpen(options, index, played.from) ? played.card : null;
}

/** The seats that are on show: all of them, or the two who face off. */
export const seatsOnShow = (view: ZooView) => (isFaceOff(view) ? partiesOf(view) : range(view.scores.length));

/** A plate turns red when the pile would end the match for its seat, and a rival's glows on its turn. */
export function platePieces({ view }: ZooShown, { seats, unit, seatless }: ZooLayout): Piece[] {
  // A seatless table's plates are all in the DOM.
  if (seatless) return [];
  const loser = view.showdown?.loser ?? null;
  return seatsOnShow(view).flatMap((seat) => {
    const { plate, figure } = itemAt(seats, seat);
    const isActive = figure && (view.toAct === seat || view.winners.includes(seat));
    const colours = (loser === null ? isInDanger(view, seat) : loser === seat) ? DANGER : PANEL;
    return [
      panelGlow(`plate:${seat}:glow`, plate, unit, isActive ? 0.7 : 0),
      panelPiece(`plate:${seat}`, plate, unit, isActive ? { ...colours, rim: '#ffffff' } : colours),
    ];
  });
}

/** On its owner's turn the hand stands in a pool of light. A picked card rises, and the others step back. */
function handPieces({ view, desk }: ZooShown, layout: ZooLayout, selection: Selection): Piece[] {
  const { hand } = layout;
  const places = handCards(layout, itemAt(view.handSizes, desk));
  if (view.seat !== desk) return places.map((place, index) => pieceIn(`hand:${index}`, cardBack(place.width), place));
  const cards = sortedHand(view);
  const isPicking = view.toAct === desk && !owesClaim(view);
  const hasPicked = cards.some(({ id }) => id === selection.selected);
  const pool = rectAround(centreOf(hand), hand.width * 1.35, hand.height * 1.9);
  const lying = cards.map(({ id, card }, index) => {
    const place = itemAt(places, index);
    const isSelected = selection.selected === id;
    const lift = isSelected ? 0.1 : selection.hovered === id ? 0.04 : 0;
    const fromMiddle = index - (cards.length - 1) / 2;
    const angle = layout.mode === 'wide' ? fromMiddle * 3 : 0;
    const rect = { ...place, y: place.y + (Math.abs(angle * fromMiddle) * 0.006 - lift) * place.height };
    const scale = hasPicked && !isSelected ? 0.92 : 1;
    const glow = glowArt(place.width, place.height, place.width * 0.1, ACCENT);
    const face = faceArt(card, place.width, view.options);
    return {
      glow: pieceIn(`glow:${id}`, glow, rect, { angle, alpha: isSelected ? 1 : isPicking && !hasPicked ? 0.8 : 0 }),
      card: pieceIn(id, face, rect, { angle, scaleX: scale, scaleY: scale }),
    };
  });
  return [
    lightIn('hand-light', haloArt('#ffe08a'), pool, isPicking && cards.length > 0 ? 0.5 : 0),
    ...lying.map(({ glow }) => glow),
    ...lying.map(({ card }) => card),
  ];
}

function deckPieces({ view }: ZooShown, layout: ZooLayout, selection: Selection): Piece[] {
  const { unit } = layout;
  const deck = stackIn(layout.deck);
  if (view.deckSize === 0) return [pieceIn('slot:deck', slotArt(deck.width, deck.height), deck)];
  const art = cardBack(deck.width);
  const { x, y } = centreOf(deck);
  const topCard = view.laidOpen?.deck[0];
  const isHovered = selection.hovered === DECK;
  const top = y - (isHovered ? 7 : 2) * unit;
  const beneath = range(Math.min(2, view.deckSize - 1)).reverse();
  return [
    ...beneath.map((depth) => ({ id: `deck:${depth}`, art, x, y: y + depth * 2 * unit })),
    { id: 'glow:deck', art: glowArt(deck.width, deck.height, deck.width * 0.1, ACCENT), x, y: top, alpha: +isHovered },
    { id: DECK, art: topCard ? faceArt(topCard, deck.width, view.options) : art, x, y: top },
  ];
}

/** Cards land askew, each at an angle that its place in the pile alone decides. */
export const pileAngle = (index: number) => ((index * 10 + 9) % 23) - 11;

/** A card just drawn is larger than the pile, so that it has its caption. */
export function topCardWidth(view: ZooView, { pile, unit }: ZooLayout): number {
  return Math.max(stackIn(pile).width, unclaimedCard(view) ? CAPTIONED_CARD * unit : 0);
}

function pilePieces({ view }: ZooShown, layout: ZooLayout): Piece[] {
  const pile = stackIn(layout.pile);
  if (view.pile.length === 0) return [pieceIn('slot:pile', slotArt(pile.width, pile.height), pile)];
  const faceUp = unclaimedCard(view) ?? turnedCards(view)[0];
  return range(view.pile.length)
    .slice(-VISIBLE_PILE)
    .flatMap((index) => {
      const id = pileCardId(index);
      if (!faceUp || index < view.pile.length - 1) {
        const open = openCardAt(view, index);
        const art = open ? faceArt(open, pile.width, view.options, layout) : cardBack(pile.width);
        return [pieceIn(id, art, pile, { angle: pileAngle(index) })];
      }
      const width = topCardWidth(view, layout);
      const glow = glowArt(width, width * CARD_ASPECT, width * 0.1, ACCENT);
      return [pieceIn('glow:drawn', glow, pile), pieceIn(id, faceArt(faceUp, width, view.options), pile)];
    });
}

export function minePieces({ view }: ZooShown, layout: ZooLayout): Piece[] {
  const cards = knownPileCards(view);
  if (cards.length === 0) return [];
  return [
    panelPiece('mine', layout.mine, layout.unit * 0.7, { fill: '#0c2b2099', rim: '#ffffff22' }),
    ...mineCards(layout, cards.length).map((place, index) =>
      pieceIn(`mine:${index}`, faceArt(itemAt(cards, index), place.width, view.options), place),
    ),
  ];
}

/** In a replay with all cards open, the rivals' hands stand on the rim. */
function openHandPieces({ view, desk }: ZooShown, { seats, unit }: ZooLayout): Piece[] {
  return (view.laidOpen?.hands ?? []).flatMap((hand, seat) => {
    if (seat === desk) return [];
    const { plate } = itemAt(seats, seat);
    const width = Math.max(22 * unit, plate.width / 5.2);
    const height = width * CARD_ASPECT;
    const places = spread({ ...plate, y: plate.y - height - 8 * unit, height }, hand.length, width, unit);
    return hand.map((card, index) =>
      pieceIn(`open:${seat}:${index}`, faceArt(card, width, view.options), itemAt(places, index)),
    );
  });
}

function starterPiece({ view }: ZooShown, { seats }: ZooLayout): Piece {
  const { plate } = itemAt(seats, view.opener);
  const size = plate.height * 0.48;
  return { id: 'starter', art: starterArt(size), x: plate.x + plate.width - size * 0.6, y: plate.y - size * 0.12 };
}

export function stackPieces(shown: ZooShown, layout: ZooLayout, selection: Selection): Piece[] {
  return [...deckPieces(shown, layout, selection), ...pilePieces(shown, layout)];
}

/** The table while claims are made, and while a pile of one card is called. */
export function biddingPieces(shown: ZooShown, layout: ZooLayout, selection: Selection): Piece[] {
  return [
    ...handPieces(shown, layout, selection),
    ...platePieces(shown, layout),
    starterPiece(shown, layout),
    ...openHandPieces(shown, layout),
    ...minePieces(shown, layout),
    ...stackPieces(shown, layout, selection),
  ];
}
