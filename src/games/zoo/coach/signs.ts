import { itemAt, range } from '../../../core/lists.ts';
import type { Seat } from '../../../core/rules.ts';
import { SPECIES } from '../bots/table/actions.ts';
import {
  bansIn,
  type Card,
  countOf,
  facesOf,
  joined,
  NO_CARDS,
  type Tally,
  unifyCountIn,
  unifySpeciesIn,
} from '../bots/table/tally.ts';
import { isHiddenFrom, type Turn } from '../bots/table/turn.ts';

// A sign is one thing that can be true of a claim and the cards behind it, as a number. There are four groups.
// A player's own cards include any that lie face up.

/** A claim's stretch is how many of these it goes past, in animals needed from each card that its player has not seen. */
const NEEDS = [0, 0.3, 0.55, 0.8, 1.2];
/** A card from a hand counts as this many for the animal that was named with it, as any does under "All same". */
const NAMED_CARD = 3;
const [CARD_KINDS, STRETCHES] = [9, NEEDS.length + 1];
/** What the card is to the claimed animal, in each of five cases: see `caseOf`. */
const CARD = 0;
/** How far the claim goes beyond its player's own cards, when it is a jump, or else by where its card came from. */
const CLAIM = CARD + 5 * CARD_KINDS;
/** The same for the claim that the player chose not to call. */
const PASSED = CLAIM + 4 * STRETCHES;
/** The player's own cards come nearest to proving this animal, which is a new one or the last claim's. */
const FAVOURITE = PASSED + STRETCHES;
export const SIGN_COUNT = FAVOURITE + 2;

const SOURCES = ['hand', 'deck', null];
const ALL_ANIMALS = range(SPECIES);

function kindOf(card: Card, animal: number): number {
  if (facesOf(card, animal) > 0) return card.animal < 0 ? 3 : card.count - 1;
  if (card.count > 0) return card.count === 3 ? 4 : 5;
  return bansIn(card) ? 6 : unifyCountIn(card) ? 7 : 8;
}

/** A card opens from the hand, or comes from the hand or the deck. It says less if its claim only follows recent ones. */
function caseOf(turns: readonly Turn[], index: number): number {
  const { from, animal } = itemAt(turns, index);
  if (index === 0 && from === 'hand') return 0;
  const follows = turns[index - 1]?.animal === animal || turns[index - 2]?.animal === animal;
  return (from === 'hand' ? 1 : 3) + Number(follows);
}

/** How far the claim at `index` goes beyond a seat's own cards, given what the others have played. */
function stretchOf(turns: readonly Turn[], index: number, seat: Seat, own: Tally): number {
  const { count, animal } = itemAt(turns, index);
  const allCount = unifySpeciesIn(own) > 0 && bansIn(own) % 2 === 0;
  let unseen = 0;
  for (let earlier = 0; earlier <= index; earlier++) {
    const turn = turns[earlier];
    if (!turn || !isHiddenFrom(turn, seat)) continue;
    unseen += allCount || (turn.from === 'hand' && turn.animal === animal) ? NAMED_CARD : 1;
  }
  const missing = count - countOf(own, animal);
  let stretch = 0;
  for (const need of NEEDS) if (missing > need * unseen) stretch++;
  return stretch;
}

function isFavourite(own: Tally, animal: number): boolean {
  const count = countOf(own, animal);
  return count > 0 && ALL_ANIMALS.every((other) => countOf(own, other) <= count);
}

/** Calls `note` with each sign that a seat's claims show, if `cards` are the ones that came with the round's turns. */
export function forEachSign(
  turns: readonly Turn[],
  cards: readonly (Card | null)[],
  seat: Seat,
  note: (sign: number) => void,
): void {
  let own = NO_CARDS;
  for (let index = 0; index < turns.length; index++) {
    const turn = turns[index];
    const card = cards[index];
    if (turn?.seat !== seat) {
      if (card && turn?.isOpen) own = joined(own, card);
      continue;
    }
    const { from, animal, jump } = turn;
    if (index > 0) note(PASSED + stretchOf(turns, index - 1, seat, own));
    if (card) {
      own = joined(own, card);
      note(CARD + CARD_KINDS * caseOf(turns, index) + kindOf(card, animal));
    }
    note(CLAIM + STRETCHES * (jump > 0 ? 3 : SOURCES.indexOf(from)) + stretchOf(turns, index, seat, own));
    if (isFavourite(own, animal)) note(FAVOURITE + Number(animal === turns[index - 1]?.animal));
  }
}
