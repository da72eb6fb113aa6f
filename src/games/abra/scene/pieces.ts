import { abraText } from '../../../../generated/text/abra-table.ts';
import { dimmed } from '../../../art/card.ts';
import { headArt } from '../../../art/cast/art.ts';
import { pictureArt } from '../../../art/pictures.ts';
import type { Piece } from '../../../art/piece.ts';
import { badgeArt, glowArt, slotArt } from '../../../art/shapes.ts';
import type { Shown } from '../../../charts/shown.ts';
import type { CharacterId } from '../../../core/characters.ts';
import { indexesOf, itemAt, range } from '../../../core/lists.ts';
import type { Seat } from '../../../core/rules.ts';
import { pointIn, type Rect } from '../../../scene/geometry.ts';
import { ACCENT, pieceIn, platePieces } from '../../../scene/seat-pieces.ts';
import type { Selection } from '../../../scene/selection.ts';
import { cardFace, pileBack } from '../art/cards.ts';
import { diplomaArt } from '../art/diploma.ts';
import { seenArt, YIELD_LEVEL, yieldArt } from '../art/labels.ts';
import { turnPhaseOf } from '../chart-state.ts';
import { DIPLOMAS, PILES, type Pile } from '../engine/cards.ts';
import type { AbraEvent, AbraView } from '../engine/types.ts';
import { type AbraLayout, deskCards } from './layout.ts';

export type AbraShown = Shown<AbraView, AbraEvent>;

const PANEL = { fill: '#1a1238f7', rim: '#6b5bb0' };
const COUNT = { fill: '#1a1238', ink: '#ffffff' };

export const pileId = (pile: Pile) => `pile:${pile}`;
export const diplomaId = (value: number) => `diploma:${value}`;
export const peekId = (depth: number) => `peek:${depth}`;
export const deskCardId = (seat: Seat, index: number) => `card:${seat}:${index}`;
/** Selected while the player is choosing a pile for a potion. */
export const POTION_MODE = 'potion';

export function diplomaPlace(view: AbraView, layout: AbraLayout, value: number): Rect {
  return itemAt(layout.diplomas, DIPLOMAS[view.time].indexOf(value));
}

function diplomaPieces(shown: AbraShown, layout: AbraLayout, faces: readonly CharacterId[]): Piece[] {
  const { view } = shown;
  const onOffer =
    turnPhaseOf(shown) === 'validating' && view.toAct !== null ? itemAt(view.apprentices, view.toAct).rabbits : 0;
  return DIPLOMAS[view.time].flatMap((value) => {
    const place = diplomaPlace(view, layout, value);
    const owner = view.apprentices.findIndex(({ diploma }) => diploma === value);
    if (owner >= 0) {
      const face = headArt(itemAt(faces, owner), place.width * 0.76, 'glad');
      return [
        pieceIn(`slot:${value}`, slotArt(place.width, place.height), place),
        pieceIn(`owner:${value}`, face, place),
      ];
    }
    const scale = value === onOffer ? 1.22 : 1;
    const scroll = pieceIn(diplomaId(value), diplomaArt(value, place.width), place, { scaleX: scale, scaleY: scale });
    const halo = glowArt(place.width * 0.7, place.height * 0.8, place.width * 0.3, ACCENT);
    return value === onOffer ? [pieceIn('offer', halo, place, { scaleX: scale, scaleY: scale }), scroll] : [scroll];
  });
}

function featherPiece({ view }: AbraShown, layout: AbraLayout): Piece {
  const { featherHome } = layout;
  if (view.feather === null) return pieceIn('feather', pictureArt('feather', featherHome.width * 0.8), featherHome);
  // It stands like a quill at the corner of its holder's plate.
  const { plate, figure } = itemAt(layout.seats, view.feather);
  const size = (layout.mode === 'wide' ? 56 : 32) * layout.unit;
  const at = figure
    ? { x: plate.x + plate.width - size * 0.3, y: plate.y - size * 0.26 }
    : { x: layout.desk.x + size * 0.3, y: layout.desk.y };
  return { id: 'feather', art: pictureArt('feather', size), ...at, angle: figure ? 0 : -70 };
}

function pilePieces({ view }: AbraShown, layout: AbraLayout, selection: Selection, pile: Pile): Piece[] {
  const { unit } = layout;
  const place = layout.piles[pile];
  const left = view.piles[pile].length;
  if (left === 0) return [pieceIn(`slot:${pile}`, slotArt(place.width, place.height), place)];

  const id = pileId(pile);
  const back = pileBack(pile, place.width);
  const { x, y } = pointIn(place, 0.5, 0.5);
  const isHovered = selection.hovered === id;
  const top = y - (isHovered ? 7 * unit : 0);
  const known = view.laidOpen?.[pile][0] ?? view.knownTops[pile];
  const label = known ? seenArt(abraText().seen, place.width * 1.16) : yieldArt(pile, place.width);
  const forPotion = selection.selected === POTION_MODE && left >= 2;
  const glow = glowArt(place.width, place.height, place.width * 0.1, forPotion ? '#7ff0ff' : ACCENT);
  const beneath = range(Math.min(2, left - 1)).reverse();
  return [
    ...beneath.map((depth) => ({ id: `${id}:${depth}`, art: back, x, y: y + (depth + 1) * 2.5 * unit })),
    { id: `${id}:glow`, art: glow, x, y: top, alpha: isHovered || forPotion ? 1 : 0 },
    { id, art: known ? cardFace(known, pile, place.width) : back, x, y: top },
    ...(view.laidOpen
      ? []
      : [{ id: `${id}:label`, art: label, x, y: top + place.height * (known ? 0.38 : YIELD_LEVEL) }]),
    {
      id: `${id}:count`,
      art: badgeArt(String(left), Math.max(17 * unit, place.width * 0.17 + 8 * unit), COUNT),
      ...pointIn(place, 0.86, 0.06),
    },
  ];
}

function peekPieces({ view }: AbraShown, layout: AbraLayout, selection: Selection, pile: Pile): Piece[] {
  return layout.peek.flatMap(({ card: place }, depth) => {
    const card = view.peek?.[depth];
    const art = card ? cardFace(card, pile, place.width) : pileBack(pile, place.width);
    const isHovered = selection.hovered === peekId(depth);
    const lifted = { ...place, y: place.y - (isHovered ? 7 * layout.unit : 0) };
    const glow = glowArt(place.width, place.height, place.width * 0.1, isHovered ? ACCENT : '#7ff0ff');
    return [pieceIn(`${peekId(depth)}:glow`, glow, lifted), pieceIn(peekId(depth), art, lifted)];
  });
}

function deskPieces({ view, desk }: AbraShown, layout: AbraLayout): Piece[] {
  const { cards, potions, status } = itemAt(view.apprentices, desk);
  if (cards.length === 0) {
    return deskCards(layout, 1).map((place) => pieceIn('slot:desk', slotArt(place.width, place.height), place));
  }
  const potionIndexes = indexesOf(
    cards.map(({ card }) => card),
    'potion',
  );
  const spent = potionIndexes.slice(0, potionIndexes.length - potions);
  return deskCards(layout, cards.length).map((place, index) => {
    const { card, pile } = itemAt(cards, index);
    const face = cardFace(card, pile, place.width);
    return pieceIn(deskCardId(desk, index), status === 'failed' || spent.includes(index) ? dimmed(face) : face, place);
  });
}

/** Whether the middle of the table is cleared, for an exam's marks or the turning sky. */
export const isBetweenExams = ({ phase }: AbraView) => phase === 'scoring' || phase === 'over';

export function abraPieces(
  shown: AbraShown,
  layout: AbraLayout,
  faces: readonly CharacterId[],
  selection: Selection,
): Piece[] {
  const { view } = shown;
  const seats = [...platePieces({ layout, shown, colours: PANEL }), ...deskPieces(shown, layout)];
  if (isBetweenExams(view)) return view.feather === null ? seats : [...seats, featherPiece(shown, layout)];
  const { featherHome } = layout;
  return [
    ...seats,
    pieceIn('slot:feather', slotArt(featherHome.width * 0.9, featherHome.height * 0.9), featherHome),
    pieceIn('ghost:feather', pictureArt('feather', featherHome.width * 0.8), featherHome, { alpha: 0.25 }),
    ...diplomaPieces(shown, layout, faces),
    ...(view.peekedPile
      ? peekPieces(shown, layout, selection, view.peekedPile)
      : PILES.flatMap((pile) => pilePieces(shown, layout, selection, pile))),
    featherPiece(shown, layout),
  ];
}
