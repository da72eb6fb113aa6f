import { claimAction, DRAW, SPECIES } from '../table/actions.ts';
import type { Policy } from '../table/simulation.ts';
import { countOf } from '../table/tally.ts';

/** Claims without a card, rather than risk a draw, when the cards that the player can see already prove a raise. */
export function thrifty(player: Policy): Policy {
  return (table, random) => {
    const action = player(table, random);
    if (action !== DRAW) return action;
    for (let animal = SPECIES - 1; animal >= 0; animal--) {
      const proven = countOf(table.knownCards, animal);
      if (proven >= table.lowestCount(animal)) return claimAction(proven, animal);
    }
    return DRAW;
  };
}
