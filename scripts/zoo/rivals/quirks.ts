import {
  animalClaimed,
  CALL,
  claimAction,
  countClaimed,
  DRAW,
  FIRST_CLAIM,
  SPECIES,
} from '../../../src/games/zoo/bots/table/actions.ts';
import type { Policy, Simulation } from '../../../src/games/zoo/bots/table/simulation.ts';
import { anyOf } from '../../any-of.ts';

// Each quirk takes a player, and changes some share of its moves.

/** A claim some counts above the lowest, or the highest claim if that would be past it. */
export function raise(table: Simulation, animal: number, jump = 0) {
  const count = Math.min(table.lowestCount(animal) + jump, table.highestCount);
  return claimAction(count, count < table.lowestCount(animal) ? SPECIES - 1 : animal);
}

export function calling(player: Policy, share: number): Policy {
  return (table, random) => (table.last && !table.added && random() < share ? CALL : player(table, random));
}

/** Plays any card, and names any animal. */
export function bluffing(player: Policy, share: number): Policy {
  return (table, random) => {
    const action = player(table, random);
    if (action === CALL || random() >= share) return action;
    if (action >= FIRST_CLAIM) return raise(table, Math.floor(random() * SPECIES));
    return table.hand.length > 0 ? anyOf(table.hand, random).id : action;
  };
}

export function jumping(player: Policy, share: number, most: number): Policy {
  return (table, random) => {
    const action = player(table, random);
    if (action < FIRST_CLAIM || random() >= share) return action;
    const animal = animalClaimed(action);
    return raise(table, animal, countClaimed(action) - table.lowestCount(animal) + 1 + Math.floor(random() * most));
  };
}

/** Plays a function card or a ban whenever it has one and does not call. */
export function planting(player: Policy, share: number): Policy {
  return (table, random) => {
    const action = player(table, random);
    const special = table.hand.filter((card) => card.count === 0);
    return action !== CALL && !table.added && special.length > 0 && random() < share
      ? anyOf(special, random).id
      : action;
  };
}

export function drawing(player: Policy, share: number): Policy {
  return (table, random) => {
    const action = player(table, random);
    return action !== CALL && !table.added && table.deckSize > 0 && random() < share ? DRAW : action;
  };
}
