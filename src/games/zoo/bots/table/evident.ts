import { changesCards } from './box.ts';
import type { Simulation } from './simulation.ts';
import { allFaces, allHeads, bansIn, countOf, type Tally, unifyCountIn, unifySpeciesIn } from './tally.ts';

// What a player can tell without guessing. The levels keep to it under house rules, where cards may lie face up and a
// person would see the blunder. Under the standard rules each level keeps its own weak spots.

const sizeOf = (cards: Tally) => allFaces(cards) + unifySpeciesIn(cards) + unifyCountIn(cards) + bansIn(cards);

/** A call could find no more than this, given some of the pile's cards. */
export function mostWith(
  { pileSize, options }: Pick<Simulation, 'pileSize' | 'options'>,
  seen: Tally,
  animal: number,
): number {
  const others = pileSize - sizeOf(seen);
  const most = countOf(seen, animal) + 3 * others;
  // One of the others may be a function card or a ban that makes every animal count.
  return options.specials && others > 0 ? Math.max(most, allHeads(seen) + 3 * (others - 1)) : most;
}

/** The cards that the seat to act can see make the last claim by themselves. */
export function lastIsShown({ options, last, knownCards }: Simulation): boolean {
  return changesCards(options) && last !== null && countOf(knownCards, last.animal) >= last.count;
}

/** No hidden cards could make the last claim true, given those that the seat to act can see. */
export function lastIsRefuted(table: Simulation): boolean {
  const { options, last, knownCards } = table;
  return changesCards(options) && last !== null && last.count > mostWith(table, knownCards, last.animal);
}

/** The highest count of an animal that is worth claiming, as everyone could see that a higher one is false. */
export function highestCredible(table: Simulation, animal: number): number {
  const { options, openCards, highestCount } = table;
  return changesCards(options) ? Math.min(highestCount, mostWith(table, openCards, animal)) : highestCount;
}
