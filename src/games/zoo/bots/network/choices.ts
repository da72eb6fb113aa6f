import { itemAt, lastOf } from '../../../../core/lists.ts';
import type { Random } from '../../../../core/rules.ts';
import { type Action, CALL, claimAction, DRAW, SPECIES } from '../table/actions.ts';
import type { Simulation } from '../table/simulation.ts';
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

/** The log odds that a claim made now would be true. `step` is a place in `JUMPS`. */
export const truthCell = (animal: number, step: number) => animalCell(animal, TRUTH_ROW + step);

export const chanceOf = (logOdds: number) => 1 / (1 + Math.exp(-logOdds));

export interface Choice {
  readonly action: Action;
  /** The output that says how much more the network likes it than the prior does. */
  readonly cell: number;
  /** The log weight that it has before training, and that training is drawn back to. */
  readonly prior: number;
  chance: number;
}

function legalChoices(table: Simulation): Choice[] {
  const { added, last, hand, highestCount } = table;
  const choices: Choice[] = [];
  const offer = (action: Action, cell: number, prior: number) => choices.push({ action, cell, prior, chance: 0 });
  if (last && !added) {
    offer(CALL, CALL_CELL, 0.5);
    if (table.mustCall || table.lastIsImpossible) return choices;
  }
  if (!added) {
    hand.forEach((card, index) => {
      if (hand.indexOf(card) < index) return;
      const cell =
        card.animal < 0 ? TABLE_OUTPUT.start + card.id - 3 * SPECIES : animalCell(card.animal, card.count - 1);
      offer(card.id, cell, 0);
    });
    if (table.deckSize > 0) offer(DRAW, DRAW_CELL, 0.5);
    if (!last) return choices;
  }
  for (let animal = 0; animal < SPECIES; animal++) {
    const [lowest, row] = [table.lowestCount(animal), animalCell(animal, added ? CLAIM_ROW : BARE_CLAIM_ROW)];
    for (let step = 0; step < JUMPS.length; step++) {
      const count = lowest + (JUMPS[step] ?? 0);
      if (count <= highestCount) offer(claimAction(count, animal), row + step, -0.8 * step - (added ? 0 : 2));
    }
  }
  return choices;
}

/** The moves that the network weighs, each with the chance that it gives it. */
export function choicesOf(table: Simulation, cells: Float32Array): Choice[] {
  const choices = legalChoices(table);
  let [top, total] = [-Infinity, 0];
  for (const { cell, prior } of choices) top = Math.max(top, (cells[cell] ?? 0) + prior);
  for (const choice of choices) {
    choice.chance = Math.exp((cells[choice.cell] ?? 0) + choice.prior - top);
    total += choice.chance;
  }
  for (const choice of choices) choice.chance /= total;
  return choices;
}

/** Draws one in proportion to its chance. */
export function pickFrom(choices: readonly Choice[], random: Random): Choice {
  let left = random() * choices.reduce((total, { chance }) => total + chance, 0);
  for (const choice of choices) {
    left -= choice.chance;
    if (left < 0) return choice;
  }
  return lastOf(choices);
}
