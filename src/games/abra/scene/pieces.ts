import { abraText } from '../../../../generated/text/abra-table.ts';
import { pictureArt } from '../../../art/pictures.ts';
import type { Piece } from '../../../art/piece.ts';
import { slotArt } from '../../../art/shapes.ts';
import type { Shown } from '../../../charts/shown.ts';
import type { CharacterId } from '../../../core/characters.ts';
import { itemAt } from '../../../core/lists.ts';
import type { Seat } from '../../../core/rules.ts';
import { centreOf, pointIn } from '../../../scene/geometry.ts';
import { ACCENT, panelGlow, panelPiece, pieceIn } from '../../../scene/seat-pieces.ts';
import { cardFace, pileBack } from '../art/cards.ts';
import { deskArt } from '../art/desk.ts';
import { ribbonArt, stackArt, topCardArt } from '../art/labels.ts';
import { isCurtainDown } from '../chart-state.ts';
import { PILES, type Pile } from '../engine/cards.ts';
import type { AbraEvent, AbraView } from '../engine/types.ts';
import { deskPieces } from './desk-pieces.ts';
import { type AbraLayout, stackOf } from './layout.ts';

export type AbraShown = Shown<AbraView, AbraEvent>;

const PANEL = { fill: '#1a1238f7', rim: '#6b5bb0' };
/** How far a card rises under the pointer, in the layout's units. */
const HOVER_LIFT = 4;

export const pileId = (pile: Pile) => `pile:${pile}`;
export const peekId = (depth: number) => `peek:${depth}`;
/** Selected while the player is choosing a pile for a potion. */
export const POTION_MODE = 'potion';

/** The feather stands like a quill at the corner of its holder's plate. */
export function featherPiece(layout: AbraLayout, holder: Seat): Piece {
  const { plate } = itemAt(layout.seats, holder);
  const size = (layout.mode === 'wide' ? 56 : 34) * layout.unit;
  return {
    id: 'feather',
    art: pictureArt('feather', size),
    // A seatless table's plates lie over the scene, so there it stands clear of them.
    x: plate.x + plate.width - size * (layout.seatless ? 0.45 : 0.1),
    y: plate.y - size * (layout.seatless ? 0.5 : 0.22),
  };
}

function pilePieces(view: AbraView, layout: AbraLayout, hovered: string | null, pile: Pile): Piece[] {
  const [place, cards, id] = [layout.piles[pile], view.piles[pile], pileId(pile)];
  const { width, height } = place;
  if (cards.length === 0) {
    return [
      pieceIn(`slot:${pile}`, slotArt(width, height), place),
      pieceIn(`slot:${pile}:hat`, pictureArt('hat', width * 0.6), place, { angle: 115, alpha: 0.4 }),
    ];
  }
  const stack = stackOf(layout, pile, cards.length);
  const top = { ...place, y: place.y - (hovered === id ? HOVER_LIFT * layout.unit : 0) };
  const known = view.laidOpen?.[pile][0] ?? view.knownTops[pile];
  const [text, { openTops }] = [abraText(), view.options];
  // A face-up card hides the colour by which its pile is known.
  const art = openTops ? ribbonArt(text.pileLabel({ pile }), width * 0.96, pile) : ribbonArt(text.seen, width * 0.96);
  const ribbon = { id: `${id}:ribbon`, art, ...pointIn(top, 0.5, 0.88) };
  return [
    pieceIn(`${id}:stack`, stackArt(width, stack.height - height, Math.floor(cards.length / 3) + 1), stack),
    pieceIn(id, known ? cardFace(known, pile, width) : topCardArt(pile, cards, width), top),
    ...(known && (openTops || !view.laidOpen) ? [ribbon] : []),
  ];
}

/** A potion's two cards, which all but its drinker see as they lay, with the flask between them. */
function peekPieces(view: AbraView, layout: AbraLayout, hovered: string | null, pile: Pile): Piece[] {
  const cards = layout.peek.map(({ card: place }, depth) => {
    const card = view.peek?.[depth] ?? (depth === 0 && view.options.openTops && view.knownTops[pile]);
    const art = card ? cardFace(card, pile, place.width) : pileBack(pile, place.width);
    const lift = hovered === peekId(depth) ? HOVER_LIFT * layout.unit : 0;
    return pieceIn(peekId(depth), art, { ...place, y: place.y - lift });
  });
  if (view.peek) return cards;
  const { card } = itemAt(layout.peek, 0);
  const middle = centreOf(layout.field).x;
  const flask = pictureArt('potion', 2.2 * (middle - card.x - card.width));
  return [...cards, { id: 'flask', art: flask, x: middle, y: centreOf(card).y }];
}

/** Whether the middle of the table is cleared, for an exam's marks or the turning sky. */
export const isBetweenExams = ({ phase }: AbraView) => phase === 'scoring' || phase === 'over';

export function fieldPieces(view: AbraView, layout: AbraLayout, hovered: string | null): Piece[] {
  if (isBetweenExams(view)) return [];
  if (view.peekedPile) return peekPieces(view, layout, hovered, view.peekedPile);
  return PILES.flatMap((pile) => pilePieces(view, layout, hovered, pile));
}

/** Each rival's panel, with a glow on whoever is to act or has won. */
function rivalPlates({ view, desk }: AbraShown, { seats, unit }: AbraLayout): Piece[] {
  return seats.flatMap(({ plate }, seat) => {
    if (seat === desk) return [];
    const isActive = view.toAct === seat || view.winners.includes(seat);
    return [
      panelGlow(`plate:${seat}:glow`, plate, unit, isActive ? 1 : 0),
      panelPiece(`plate:${seat}`, plate, unit, isActive ? { ...PANEL, rim: '#ffffff' } : PANEL),
    ];
  });
}

/** `hovered` is the id of the piece under the pointer. */
export function abraPieces(
  shown: AbraShown,
  layout: AbraLayout,
  faces: readonly CharacterId[],
  hovered: string | null = null,
): Piece[] {
  const { view } = shown;
  const { desk, seats, unit } = layout;
  const isToAct = view.toAct === shown.desk;
  return [
    ...rivalPlates(shown, layout),
    ...fieldPieces(view, layout, hovered),
    pieceIn('desk', deskArt(desk.width, desk.height, unit), desk),
    panelPiece('plate:own', itemAt(seats, shown.desk).plate, unit, isToAct ? { ...PANEL, rim: ACCENT } : PANEL),
    // Ears would stick out above a curtain.
    ...(isCurtainDown(shown) ? [] : deskPieces(shown, layout, faces)),
    ...(view.feather === null ? [] : [featherPiece(layout, view.feather)]),
  ];
}
