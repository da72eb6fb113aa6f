import { itemAt, repeat } from '../../../../core/lists.ts';
import { bansIn, countOf, facesOf, joined, NO_CARDS, type Tally, unifyCountIn, unifySpeciesIn } from './tally.ts';
import type { Turn } from './turn.ts';

/** What a reveal can show of a player. Each is a share of the occasions on which it could have happened. */
export const HABIT = {
  backsOpening: 0,
  backsClaim: 1,
  playsUnifySpecies: 2,
  playsUnifyCount: 3,
  playsBan: 4,
  playsThree: 5,
  draws: 6,
  addsNoCard: 7,
  jumps: 8,
  keepsAnimal: 9,
  coversClaim: 10,
  trueFromHand: 11,
  trueFromDeck: 12,
  trueWithoutCard: 13,
  trueJump: 14,
  callsTruth: 15,
  callsLie: 16,
  /** The first of five, from a claim that the player's own cards prove to one that is far-fetched. */
  callsByStretch: 17,
  backsDraw: 22,
  jumpsFar: 23,
  trueFarFetched: 24,
  callsJump: 25,
} as const;

const USUAL = [0.6, 0.6, 0.08, 0.06, 0.06, 0.35, 0.1, 0.1, 0.2, 0.4, 0.4, 0.6, 0.4, 0.5, 0.5, 0.2, 0.5].concat([
  0.05, 0.15, 0.3, 0.5, 0.7, 0.4, 0.1, 0.3, 0.4,
]);
export const HABIT_COUNT = USUAL.length;

/** How many occasions the usual share counts for, before a player has shown any. */
const PRIOR_WEIGHT = 3;

/** One player's record in this match. */
export class Habits {
  private readonly hits = USUAL.map((share) => share * PRIOR_WEIGHT);
  private readonly occasions = repeat(PRIOR_WEIGHT, HABIT_COUNT);
  /** Three times `aboveUsual` for each habit, kept ready for the network. */
  readonly deviations = new Float32Array(HABIT_COUNT);

  note(habit: number, happened: boolean): void {
    this.occasions[habit] = (this.occasions[habit] ?? 0) + 1;
    if (happened) this.hits[habit] = (this.hits[habit] ?? 0) + 1;
    this.deviations[habit] = 3 * this.aboveUsual(habit);
  }

  share(habit: number): number {
    return (this.hits[habit] ?? 0) / (this.occasions[habit] ?? 1);
  }

  aboveUsual(habit: number): number {
    return this.share(habit) - (USUAL[habit] ?? 0);
  }
}

/** From 0 to 4: how much a claim asks of each card that its hearer has not seen. */
export function stretchOf(missing: number, hiddenCards: number): number {
  if (missing <= 0) return 0;
  const each = missing / Math.max(hiddenCards, 0.1);
  return each <= 0.75 ? 1 : each <= 1.25 ? 2 : each <= 2 ? 3 : 4;
}

function noteCard(habits: Habits, { from, card, isOpen, animal }: Turn, opening: boolean): void {
  habits.note(HABIT.draws, from === 'deck');
  if (!card || isOpen) return;
  if (from === 'deck') {
    habits.note(HABIT.backsDraw, facesOf(card, animal) > 0);
    return;
  }
  habits.note(opening ? HABIT.backsOpening : HABIT.backsClaim, facesOf(card, animal) > 0);
  habits.note(HABIT.playsUnifySpecies, unifySpeciesIn(card) > 0);
  habits.note(HABIT.playsUnifyCount, unifyCountIn(card) > 0);
  habits.note(HABIT.playsBan, bansIn(card) > 0);
  habits.note(HABIT.playsThree, card.count === 3);
}

function noteRaise(habits: Habits, turn: Turn, before: Turn, own: Tally, isTrue: boolean): void {
  const { from, jump, animal, count } = turn;
  habits.note(HABIT.addsNoCard, from === null);
  habits.note(HABIT.jumps, jump > 0);
  habits.note(HABIT.jumpsFar, jump > 1);
  habits.note(HABIT.keepsAnimal, animal === before.animal);
  habits.note(HABIT.coversClaim, countOf(own, animal) >= count);
  habits.note(from === 'hand' ? HABIT.trueFromHand : from ? HABIT.trueFromDeck : HABIT.trueWithoutCard, isTrue);
  if (jump > 0) habits.note(HABIT.trueJump, isTrue);
}

/** Goes through a round that was turned over, and notes how each player claimed and how each answered. */
export function noteRound(bySeat: readonly Habits[], turns: readonly Turn[]): void {
  const known = bySeat.map(() => NO_CARDS);
  const cardCounts = bySeat.map(() => 0);
  let pile = NO_CARDS;
  let pileSize = 0;
  let before: Turn | null = null;
  for (const turn of turns) {
    const { seat, card, animal, count } = turn;
    if (card) {
      pile = joined(pile, card);
      for (const viewer of turn.isOpen ? known.keys() : [seat]) {
        known[viewer] = joined(itemAt(known, viewer), card);
        cardCounts[viewer] = itemAt(cardCounts, viewer) + 1;
      }
      pileSize++;
    }
    const isTrue = countOf(pile, animal) >= count;
    noteCard(itemAt(bySeat, seat), turn, before === null);
    if (before) noteRaise(itemAt(bySeat, seat), turn, before, itemAt(known, seat), isTrue);

    const hearer = (seat + 1) % bySeat.length;
    const called = turn === turns[turns.length - 1];
    const stretch = stretchOf(count - countOf(itemAt(known, hearer), animal), pileSize - itemAt(cardCounts, hearer));
    itemAt(bySeat, hearer).note(isTrue ? HABIT.callsTruth : HABIT.callsLie, called);
    itemAt(bySeat, hearer).note(HABIT.callsByStretch + stretch, called);
    if (turn.jump > 0) itemAt(bySeat, hearer).note(HABIT.callsJump, called);
    if (stretch >= 3) itemAt(bySeat, seat).note(HABIT.trueFarFetched, isTrue);
    before = turn;
  }
}
