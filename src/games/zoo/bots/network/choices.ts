import { itemAt, range } from '../../../../core/lists.ts';
import type { Random } from '../../../../core/rules.ts';
import { type Action, CALL, claimAction, DRAW, SPECIES } from '../table/actions.ts';
import { highestCredible, lastIsRefuted, lastIsShown } from '../table/evident.ts';
import type { Simulation } from '../table/simulation.ts';
import type { Card } from '../table/tally.ts';
import { ANIMAL_OUTPUTS, TABLE_OUTPUT } from './layout.ts';

/** The counts above the lowest that the network can claim. */
export const JUMPS: readonly number[] = [0, 1, 2, 3, 4, 5, 7, 10];

// The table's outputs: the five cards that show no one animal, then these.
const DRAW_CELL = TABLE_OUTPUT.start + 5;
const CALL_CELL = DRAW_CELL + 1;
/** The log odds that the last claim is true. */
export const LAST_TRUE_CELL = CALL_CELL + 1;
/** What the seat to act expects to gain from here. Only training reads it. */
export const VALUE_CELL = LAST_TRUE_CELL + 1;

// Each animal's outputs: its three cards, then a row of jumps for each of these.
const CLAIM_ROW = 3;
const BARE_CLAIM_ROW = CLAIM_ROW + JUMPS.length;
const TRUTH_ROW = BARE_CLAIM_ROW + JUMPS.length;

const animalCell = (animal: number, offset: number) => itemAt(ANIMAL_OUTPUTS, animal).start + offset;

const cardCell = ({ id }: Card) =>
  id < 3 * SPECIES ? animalCell(Math.floor(id / 3), id % 3) : TABLE_OUTPUT.start + id - 3 * SPECIES;

/** The log odds that a claim made now would be true. `step` is a place in `JUMPS`. */
export const truthCell = (animal: number, step: number) => animalCell(animal, TRUTH_ROW + step);

export const chanceOf = (logOdds: number) => 1 / (1 + Math.exp(-logOdds));

const lowestLegal = (table: Simulation, animal: number) => Math.min(table.lowestCount(animal), table.highestCount);

export interface Choice {
  readonly action: Action;
  readonly chance: number;
}

/** A call, five cards, a draw and every claim. */
const MOST_CHOICES = 7 + SPECIES * JUMPS.length;

/** The moves that the network weighs in a position. It is filled again for each, as training makes millions. */
export class Choices {
  size = 0;
  readonly actions = new Int32Array(MOST_CHOICES);
  /** For each, the output that says how much more the network likes it than the prior does. */
  readonly cells = new Int32Array(MOST_CHOICES);
  readonly chances = new Float64Array(MOST_CHOICES);
  /** Log weights before training, which training is drawn back to. */
  private readonly priors = new Float64Array(MOST_CHOICES);

  /** Lists the moves and their chances. One with less than `floor` of the favourite's chance gets none. */
  weigh(table: Simulation, outputs: Float32Array, floor = 0): this {
    this.listMoves(table);
    const { size, cells, chances, priors } = this;
    let top = -Infinity;
    for (let index = 0; index < size; index++) {
      const weight = (outputs[cells[index] ?? 0] ?? 0) + (priors[index] ?? 0);
      chances[index] = weight;
      if (weight > top) top = weight;
    }
    const lowest = Math.log(floor);
    let total = 0;
    for (let index = 0; index < size; index++) {
      const weight = (chances[index] ?? 0) - top;
      const odds = weight < lowest ? 0 : Math.exp(weight);
      chances[index] = odds;
      total += odds;
    }
    for (let index = 0; index < size; index++) chances[index] = (chances[index] ?? 0) / total;
    return this;
  }

  /** Draws a place in the list, in proportion to its chance. */
  pick(random: Random): number {
    let left = random();
    let picked = 0;
    for (let index = 0; index < this.size && left >= 0; index++) {
      const chance = this.chances[index] ?? 0;
      if (chance > 0) picked = index;
      left -= chance;
    }
    return picked;
  }

  /** Those that have a chance. */
  list(): Choice[] {
    const all = range(this.size).map((index) => ({
      action: this.actions[index] ?? 0,
      chance: this.chances[index] ?? 0,
    }));
    return all.filter(({ chance }) => chance > 0);
  }

  private offer(action: Action, cell: number, prior: number): void {
    this.actions[this.size] = action;
    this.cells[this.size] = cell;
    this.priors[this.size++] = prior;
  }

  private listMoves(table: Simulation): void {
    const { added, last } = table;
    this.size = 0;
    if (last && !added) {
      const isForced = table.mustCall || table.lastIsImpossible || lastIsRefuted(table);
      if (isForced || !lastIsShown(table)) this.offer(CALL, CALL_CELL, 0.5);
      if (isForced) return;
    }
    if (!added) this.listCards(table);
    if (added || last) this.listClaims(table, highestCredible);
    // A claim may be owed although every one can be seen to be false.
    if (this.size === 0) this.listClaims(table, lowestLegal);
  }

  private listCards({ hand, deckSize }: Simulation): void {
    hand.forEach((card, index) => {
      if (hand.indexOf(card) === index) this.offer(card.id, cardCell(card), 0);
    });
    if (deckSize > 0) this.offer(DRAW, DRAW_CELL, 0.5);
  }

  private listClaims(table: Simulation, highestOf: typeof highestCredible): void {
    const { added } = table;
    for (let animal = 0; animal < SPECIES; animal++) {
      const [lowest, highest] = [table.lowestCount(animal), highestOf(table, animal)];
      const row = animalCell(animal, added ? CLAIM_ROW : BARE_CLAIM_ROW);
      for (let step = 0; step < JUMPS.length; step++) {
        const count = lowest + (JUMPS[step] ?? 0);
        if (count <= highest) this.offer(claimAction(count, animal), row + step, -0.8 * step - (added ? 0 : 2));
      }
    }
  }
}
