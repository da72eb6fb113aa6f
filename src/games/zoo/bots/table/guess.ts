import type { Random } from '../../../../core/rules.ts';
import type { Simulation } from './simulation.ts';
import { type Card, facesOf } from './tally.ts';
import type { Turn } from './turn.ts';

/** The cards that the seat to act has not seen, to be dealt out again and again as guesses. */
export class Unseen {
  private readonly cards: Card[] = [];
  private left = 0;
  private readonly random: Random;

  constructor(table: Simulation, random: Random) {
    const copies = table.unseen();
    for (const kind of table.box.kinds) for (let copy = copies[kind.id] ?? 0; copy > 0; copy--) this.cards.push(kind);
    this.random = random;
    this.gather();
  }

  /** Takes back all that was dealt. */
  gather(): void {
    this.left = this.cards.length;
  }

  any(): Card {
    return this.take(this.pick());
  }

  /** Guesses a turn's card. `trust` is the chance that a card from a hand was chosen to back its claim. */
  behind({ from, animal }: Turn, trust: number): Card {
    if (from !== 'hand' || this.random() >= trust) return this.any();
    // The tries are limited, as no such card may be left.
    for (let tries = 0; tries < 30; tries++) {
      const index = this.pick();
      const card = this.cards[index];
      if (card && facesOf(card, animal) > 0) return this.take(index);
    }
    return this.any();
  }

  private pick(): number {
    return Math.floor(this.random() * this.left);
  }

  private take(index: number): Card {
    const card = this.cards[index];
    const last = this.cards[--this.left];
    if (!card || !last) throw new RangeError('More cards are hidden than are unseen.');
    this.cards[index] = last;
    this.cards[this.left] = card;
    return card;
  }
}
