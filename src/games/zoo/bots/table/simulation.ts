import { itemAt, lastOf, range, repeat } from '../../../../core/lists.ts';
import type { Random, Seat } from '../../../../core/rules.ts';
import { MAX_COUNT } from '../../engine/claims.ts';
import { liesOpen, type ZooOptions } from '../../engine/options.ts';
import type { Source } from '../../engine/types.ts';
import { type Action, animalClaimed, countClaimed, DRAW, SPECIES } from './actions.ts';
import { type Box, packedBox } from './box.ts';
import { type Card, countOf, joined, NO_CARDS, type Tally } from './tally.ts';
import { noteRound, Tendencies } from './tendencies.ts';
import type { Added, Turn } from './turn.ts';

/** Chooses for the seat to act. Of the cards, it may read only those that the seat has seen. */
export type Policy = (table: Simulation, random: Random) => Action;

function countOut(copies: number[], card: Card | null | undefined): void {
  if (card) copies[card.id] = (copies[card.id] ?? 0) - 1;
}

/**
 * A match in a form that is quick to read and to play on in place. Made from a view, it lacks the hidden cards;
 * with all of them filled in, it serves for rollouts and for training.
 */
export class Simulation {
  readonly players: number;
  readonly options: ZooOptions;
  readonly box: Box;
  toAct: Seat = 0;
  roundsPlayed = 0;
  scores: number[];
  readonly tendencies: readonly Tendencies[];
  /** How many of each kind no call has revealed. */
  unrevealed: number[];
  hands: Card[][];
  handSizes: number[];
  /** Top last. */
  deck: Card[] = [];
  deckSize = 0;
  turns: Turn[] = [];
  /** The card whose claim is owed. */
  added: Added | null = null;
  pileSize = 0;
  /** The whole pile, as far as it is known. */
  pile = NO_CARDS;
  /** The part of it that lies face up. */
  openCards = NO_CARDS;
  /** By seat, the part that it can see: its own cards, and those that lie face up. */
  private known: Tally[];

  constructor(
    players: number,
    options: ZooOptions,
    tendencies: readonly Tendencies[] = range(players).map(() => new Tendencies()),
  ) {
    this.players = players;
    this.options = options;
    this.box = packedBox(options);
    this.unrevealed = [...this.box.copies];
    this.scores = repeat(0, players);
    this.tendencies = tendencies;
    this.hands = tendencies.map(() => []);
    this.handSizes = repeat(0, players);
    this.known = repeat(NO_CARDS, players);
  }

  /** A copy on which the rest of this round can be played. */
  fork(): Simulation {
    const { hands, handSizes, deck, turns, known } = this;
    const own = { handSizes: [...handSizes], deck: [...deck], turns: [...turns], known: [...known] };
    return Object.assign(new Simulation(this.players, this.options, this.tendencies), this, own, {
      hands: hands.map((hand) => [...hand]),
    });
  }

  get hand(): readonly Card[] {
    return itemAt(this.hands, this.toAct);
  }

  /** What the seat to act can see of the pile. */
  get knownCards(): Tally {
    return itemAt(this.known, this.toAct);
  }

  get last(): Turn | null {
    return this.turns.at(-1) ?? null;
  }

  get mustCall(): boolean {
    return this.lowestCount(SPECIES - 1) > MAX_COUNT;
  }

  /** The last claim is more than the pile could hold: no card shows more than three. */
  get lastIsImpossible(): boolean {
    return (this.last?.count ?? 0) > 3 * this.pileSize;
  }

  lowestCount(animal: number): number {
    const { last } = this;
    return last ? last.count + (animal > last.animal ? 0 : 1) : 1;
  }

  /** The highest count that may be claimed now. */
  get highestCount(): number {
    return this.turns.length > 0 ? MAX_COUNT : 1;
  }

  /** How many of each kind the seat to act has not seen. */
  unseen(): number[] {
    const copies = this.unrevealed.slice();
    for (const card of this.hand) countOut(copies, card);
    for (const turn of this.turns) if (turn.isOpen || turn.seat === this.toAct) countOut(copies, turn.card);
    countOut(copies, this.added?.card);
    return copies;
  }

  /** Whether the next card would lie face up, if it came from there. */
  wouldLieOpen(from: Source): boolean {
    return liesOpen(this.options, this.pileSize, from);
  }

  add(from: Source, card: Card | null): void {
    const isOpen = this.wouldLieOpen(from);
    this.added = { from, card, isOpen };
    this.pileSize++;
    if (!card) return;
    if (isOpen) {
      this.pile = joined(this.pile, card);
      this.openCards = joined(this.openCards, card);
      this.known = this.known.map((cards) => joined(cards, card));
    } else this.fillIn(this.toAct, card);
  }

  /** Counts a card that this seat has put face down in the pile. */
  fillIn(seat: Seat, card: Card): void {
    this.pile = joined(this.pile, card);
    this.known[seat] = joined(itemAt(this.known, seat), card);
  }

  claim(count: number, animal: number): void {
    const { toAct: seat, added } = this;
    const jump = count - this.lowestCount(animal);
    this.turns.push({
      seat,
      from: added?.from ?? null,
      card: added?.card ?? null,
      isOpen: added?.isOpen ?? false,
      count,
      animal,
      jump,
    });
    this.added = null;
    this.toAct = (seat + 1) % this.players;
  }

  /** Makes any move but a call. */
  act(action: Action): void {
    if (action > DRAW) {
      this.claim(countClaimed(action), animalClaimed(action));
    } else if (action === DRAW) {
      this.deckSize--;
      this.add('deck', this.deck.pop() ?? null);
    } else {
      const [hand, card] = [itemAt(this.hands, this.toAct), itemAt(this.box.kinds, action)];
      hand.splice(hand.indexOf(card), 1);
      this.handSizes[this.toAct] = hand.length;
      this.add('hand', card);
    }
  }

  /** Who would take the pile if the seat to act called now. */
  loserOfCall(): Seat {
    const { seat, count, animal } = lastOf(this.turns);
    return countOf(this.pile, animal) < count ? seat : this.toAct;
  }

  /** Learns from the pile, gives it to the loser and passes the opening on. */
  collect(loser: Seat): void {
    noteRound(this.tendencies, this.turns);
    for (const { card } of this.turns) countOut(this.unrevealed, card);
    this.scores[loser] = itemAt(this.scores, loser) + this.pileSize;
    this.turns = [];
    this.pileSize = 0;
    this.pile = NO_CARDS;
    this.openCards = NO_CARDS;
    this.known.fill(NO_CARDS);
    this.roundsPlayed++;
    this.toAct = this.roundsPlayed % this.players;
  }
}
