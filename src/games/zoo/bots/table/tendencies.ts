import { itemAt, repeat } from '../../../../core/lists.ts';
import { bansIn, countOf, facesOf, joined, NO_CARDS, type Tally, unifyCountIn, unifySpeciesIn } from './tally.ts';
import type { Turn } from './turn.ts';

/** What a reveal can show of a player. Each is a share of the occasions on which it could have happened. */
export const TENDENCY = {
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
const TENDENCY_COUNT = USUAL.length;

/** How many occasions the usual share counts for, before a player has shown any. */
const PRIOR_WEIGHT = 3;

/** One player's record in this match. */
export class Tendencies {
  private readonly hits = USUAL.map((share) => share * PRIOR_WEIGHT);
  private readonly occasions = repeat(PRIOR_WEIGHT, TENDENCY_COUNT);
  /** Three times `aboveUsual` for each tendency, kept ready for the network. */
  readonly deviations = new Float32Array(TENDENCY_COUNT);

  note(tendency: number, happened: boolean): void {
    this.occasions[tendency] = (this.occasions[tendency] ?? 0) + 1;
    if (happened) this.hits[tendency] = (this.hits[tendency] ?? 0) + 1;
    this.deviations[tendency] = 3 * this.aboveUsual(tendency);
  }

  share(tendency: number): number {
    return (this.hits[tendency] ?? 0) / (this.occasions[tendency] ?? 1);
  }

  aboveUsual(tendency: number): number {
    return this.share(tendency) - (USUAL[tendency] ?? 0);
  }
}

/** From 0 to 4: how much a claim asks of each card that its hearer has not seen. */
export function stretchOf(missing: number, hiddenCards: number): number {
  if (missing <= 0) return 0;
  const each = missing / Math.max(hiddenCards, 0.1);
  return each <= 0.75 ? 1 : each <= 1.25 ? 2 : each <= 2 ? 3 : 4;
}

function noteCard(tendencies: Tendencies, { from, card, isOpen, animal }: Turn, opening: boolean): void {
  tendencies.note(TENDENCY.draws, from === 'deck');
  if (!card || isOpen) return;
  if (from === 'deck') {
    tendencies.note(TENDENCY.backsDraw, facesOf(card, animal) > 0);
    return;
  }
  tendencies.note(opening ? TENDENCY.backsOpening : TENDENCY.backsClaim, facesOf(card, animal) > 0);
  tendencies.note(TENDENCY.playsUnifySpecies, unifySpeciesIn(card) > 0);
  tendencies.note(TENDENCY.playsUnifyCount, unifyCountIn(card) > 0);
  tendencies.note(TENDENCY.playsBan, bansIn(card) > 0);
  tendencies.note(TENDENCY.playsThree, card.count === 3);
}

function noteRaise(tendencies: Tendencies, turn: Turn, before: Turn, own: Tally, isTrue: boolean): void {
  const { from, jump, animal, count } = turn;
  tendencies.note(TENDENCY.addsNoCard, from === null);
  tendencies.note(TENDENCY.jumps, jump > 0);
  tendencies.note(TENDENCY.jumpsFar, jump > 1);
  tendencies.note(TENDENCY.keepsAnimal, animal === before.animal);
  tendencies.note(TENDENCY.coversClaim, countOf(own, animal) >= count);
  tendencies.note(
    from === 'hand' ? TENDENCY.trueFromHand : from ? TENDENCY.trueFromDeck : TENDENCY.trueWithoutCard,
    isTrue,
  );
  if (jump > 0) tendencies.note(TENDENCY.trueJump, isTrue);
}

/** Goes through a round that was turned over, and notes how each player claimed and how each answered. */
export function noteRound(bySeat: readonly Tendencies[], turns: readonly Turn[]): void {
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
    itemAt(bySeat, hearer).note(isTrue ? TENDENCY.callsTruth : TENDENCY.callsLie, called);
    itemAt(bySeat, hearer).note(TENDENCY.callsByStretch + stretch, called);
    if (turn.jump > 0) itemAt(bySeat, hearer).note(TENDENCY.callsJump, called);
    if (stretch >= 3) itemAt(bySeat, seat).note(TENDENCY.trueFarFetched, isTrue);
    before = turn;
  }
}
