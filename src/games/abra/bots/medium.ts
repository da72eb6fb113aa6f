import { itemAt } from '../../../core/lists.ts';
import type { Bot, Seat } from '../../../core/rules.ts';
import { type AbraCard, EFFECTS, PILES, type Pile } from '../engine/cards.ts';
import { roomForCats } from '../engine/marking.ts';
import { DRAW_MOVES, legalMoves, POTION_MOVES } from '../engine/moves.ts';
import { fateOf } from '../engine/odds.ts';
import type { AbraView } from '../engine/types.ts';
import { bestOf, keepBetter, safeTops, seatToMove } from './choose.ts';

const FATE_APPEAL = { fail: -6, safe: 0, diploma: 3 };
/** With fewer safe cards face up than this, a rival may take the last. */
const FEW_SAFE_TOPS = 2;

/** How much it likes a card, looking no further than that card. A lucky cat is welcome if it leaves room for another. */
export function appeal(view: AbraView, seat: Seat, card: AbraCard): number {
  const { rabbits, cats, wool, potions, feather } = EFFECTS[card];
  const newFeather = Number(feather && view.feather !== seat);
  const wantsCat = view.options.luckyCats && cats < roomForCats(itemAt(view.apprentices, seat));
  return FATE_APPEAL[fateOf(view, seat, card)] + rabbits + wool + potions + newFeather + (wantsCat ? cats : -cats);
}

export function meanAppeal(view: AbraView, seat: Seat, pile: Pile): number {
  const top = view.knownTops[pile];
  const cards = top ? [top] : view.piles[pile];
  return cards.reduce((total, card) => total + appeal(view, seat, card), 0) / cards.length;
}

/** Looks one card ahead. Once one more cat would fail it, or most face-up cards, it takes any diploma and spends any potion. */
export const medium: Bot<AbraView> = (view) => {
  const seat = seatToMove(view);
  const apprentice = itemAt(view.apprentices, seat);
  const safe = safeTops(view, seat);
  const worried = safe === null ? roomForCats(apprentice) === 0 : safe < FEW_SAFE_TOPS;

  if (view.phase === 'peeking') return keepBetter(view, (card) => appeal(view, seat, card));
  if (view.phase === 'validating') {
    const biggerOnes = view.diplomas.filter((diploma) => diploma > apprentice.rabbits);
    return !worried && biggerOnes.length >= 2 ? 'decline' : 'take';
  }
  const pile = bestOf(
    PILES.filter((candidate) => view.piles[candidate].length > 0),
    (candidate) => meanAppeal(view, seat, candidate),
  );
  return worried && legalMoves(view).includes(POTION_MOVES[pile]) ? POTION_MOVES[pile] : DRAW_MOVES[pile];
};
