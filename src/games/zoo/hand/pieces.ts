import type { Piece } from '../../../art/piece.ts';
import { glowArt, slotArt } from '../../../art/shapes.ts';
import type { Rect } from '../../../scene/geometry.ts';
import { ACCENT, pieceIn } from '../../../scene/seat-pieces.ts';
import { cardBack } from '../art/cards.ts';
import type { ZooView } from '../engine/types.ts';
import { DECK, faceArt, minePieces, sortedHand, unclaimedCard, type ZooShown } from '../scene/pieces.ts';
import type { ZooHandLayout } from './layout.ts';

const glowIn = (place: Rect) =>
  pieceIn('glow', glowArt(place.width, place.height, place.width * 0.1, ACCENT), place, { scaleX: 1.06, scaleY: 1.05 });

/** The places of the sorted hand. A card that was played leaves a gap, so that the others stay put. */
export function heldPlaces(view: ZooView, { cards }: Pick<ZooHandLayout, 'cards'>): Rect[] {
  const played = view.pile.flatMap(({ seat, from, card }) => (seat === view.seat && from === 'hand' && card) || []);
  const held = sortedHand(view).map(({ id }) => id);
  const dealt = sortedHand({ ...view, hand: [...view.hand, ...played] });
  return dealt.flatMap(({ id }, index) => (held.includes(id) && cards[index]) || []);
}

/** The card that goes with the next claim stands out, whether it was picked or came from the deck. */
export function zooHandPieces(shown: ZooShown, layout: ZooHandLayout, pickedId: string | undefined): Piece[] {
  const { view } = shown;
  const { cards, deck } = layout;
  const [hand, places, drawn] = [sortedHand(view), heldPlaces(view, layout), unclaimedCard(view)];
  const chosen = drawn ? DECK : pickedId;
  const slot = slotArt(deck.width, deck.height);
  const top = drawn ? faceArt(drawn, deck.width, view.options) : view.deckSize > 0 ? cardBack(deck.width) : slot;
  const lying = cards.map((place, index) => {
    const held = hand[places.indexOf(place)];
    return { id: held?.id ?? `slot:${index}`, art: held ? faceArt(held.card, place.width, view.options) : slot, place };
  });
  const pieces = [...lying, { id: DECK, art: top, place: deck }].flatMap(({ id, art, place }) => {
    if (id === chosen) return [glowIn(place), pieceIn(id, art, place, { scaleX: 1.03, scaleY: 1.03 })];
    return [pieceIn(id, art, place, chosen ? { scaleX: 0.92, scaleY: 0.92, alpha: drawn ? 0.55 : 0.8 } : {})];
  });
  return [...pieces, ...minePieces(shown, layout)];
}
