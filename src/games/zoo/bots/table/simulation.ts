import { itemAt, lastOf, range, repeat } from '../../../../core/lists.ts';
import type { Random, Seat } from '../../../../core/rules.ts';
import { MAX_COUNT } from '../../engine/claims.ts';
import { type Action, animalClaimed, countClaimed, DRAW, SPECIES } from './actions.ts';
import { Habits, noteRound } from './habits.ts';
import { BOXED, type Card, countOf, joined, KINDS, NO_CARDS, type Tally } from './tally.ts';
import type { Added, Turn } from './turn.ts';

/** Chooses for the seat to act. Of the cards, it may read only that seat's own and those that calls revealed. */
export type Policy = (table: Simulation, random: Random) => Action;

const COPIES = KINDS.map((kind) => BOXED.filter((card) => card === kind).length);

function countOut(copies: number[], card: Card | null | undefined): void {
  if (card) copies[card.id] = (copies[card.id] ?? 0) - 1;
}

/**
 * A match in a form that is quick to read and to play on in place. Made from a view, it lacks the hidden cards;
 * with all of them filled in, it serves for rollouts and for training.
 */
export class Simulation {
  readonly players: number;
  toAct: Seat = 0;
  roundsPlayed = 0;
  scores: number[];
  readonly habits: readonly Habits[];
  /** How many of each kind no call has revealed. */
  unrevealed = [...COPIES];
  hands: Card[][];
  handSizes: number[];
  /** Top last. */
  deck: Card[] = [];
  deckSize = 0;
  turns: Turn[] = [];
  /** The card whose claim is owed. */
  added: Added | null = null;
  pileSize = 0;
  /** What each seat has put in the pile, as far as it is known. */
  played: Tally[];

  constructor(players: number, habits: readonly Habits[] = range(players).map(() => new Habits())) {
    this.players = players;
    this.scores = repeat(0, players);
    this.habits = habits;
    this.hands = habits.map(() => []);
    this.handSizes = repeat(0, players);
    this.played = repeat(NO_CARDS, players);
  }

  /** A copy on which the rest of this round can be played. */
  fork(): Simulation {
    const { hands, handSizes, deck, turns, played } = this;
    const own = { handSizes: [...handSizes], deck: [...deck], turns: [...turns], played: [...played] };
    return Object.assign(new Simulation(this.players, this.habits), this, own, {
      hands: hands.map((hand) => [...hand]),
    });
  }

  get hand(): readonly Card[] {
    return itemAt(this.hands, this.toAct);
  }

  get ownCards(): Tally {
    return itemAt(this.played, this.toAct);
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
    for (const turn of this.turns) if (turn.seat === this.toAct) countOut(copies, turn.card);
    countOut(copies, this.added?.card);
    return copies;
  }

  add(added: Added): void {
    this.added = added;
    this.pileSize++;
    if (added.card) this.played[this.toAct] = joined(this.ownCards, added.card);
  }

  claim(count: number, animal: number): void {
    const { toAct: seat, added } = this;
    const jump = count - this.lowestCount(animal);
    this.turns.push({ seat, from: added?.from ?? null, card: added?.card ?? null, count, animal, jump });
    this.added = null;
    this.toAct = (seat + 1) % this.players;
  }

  /** Makes any move but a call. */
  act(action: Action): void {
    if (action > DRAW) {
      this.claim(countClaimed(action), animalClaimed(action));
    } else if (action === DRAW) {
      this.deckSize--;
      this.add({ from: 'deck', card: this.deck.pop() ?? null });
    } else {
      const [hand, card] = [itemAt(this.hands, this.toAct), itemAt(KINDS, action)];
      hand.splice(hand.indexOf(card), 1);
      this.handSizes[this.toAct] = hand.length;
      this.add({ from: 'hand', card });
    }
  }

  /** Who would take the pile if the seat to act called now. */
  loserOfCall(): Seat {
    const { seat, count, animal } = lastOf(this.turns);
    return countOf(this.played.reduce(joined), animal) < count ? seat : this.toAct;
  }

  /** Learns from the pile, gives it to the loser and passes the opening on. */
  collect(loser: Seat): void {
    noteRound(this.habits, this.turns);
    for (const { card } of this.turns) countOut(this.unrevealed, card);
    this.scores[loser] = itemAt(this.scores, loser) + this.pileSize;
    this.turns = [];
    this.pileSize = 0;
    this.played.fill(NO_CARDS);
    this.roundsPlayed++;
    this.toAct = this.roundsPlayed % this.players;
  }
}
