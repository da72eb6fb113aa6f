import { isOneOf, itemAt, lastOf } from '../../../core/lists.ts';
import { masterNetwork } from '../bots/master.ts';
import { chanceOf, JUMPS, truthCell } from '../bots/network/choices.ts';
import { animalClaimed, CALL, countClaimed, DRAW } from '../bots/table/actions.ts';
import type { Simulation } from '../bots/table/simulation.ts';
import { bansIn, countOf, joined, KINDS, NO_CARDS } from '../bots/table/tally.ts';
import { ANIMALS, FUNCTION_CARDS } from '../engine/cards.ts';
import type { ZooFacts } from './facts.ts';
import { after, type Plan } from './plans.ts';
import { meanOver, type World } from './worlds.ts';

const PLANTS = [...FUNCTION_CARDS, 'ban'] as const;

const chanceIn = (worlds: readonly World[], isSo: (world: World) => boolean) =>
  Math.min(
    1,
    meanOver(worlds, (world) => Number(isSo(world))),
  );

function claimFacts(
  known: Simulation,
  worlds: readonly World[],
  plan: Plan,
  called: number,
  lastTrue: number,
): ZooFacts {
  const [count, animal] = [countClaimed(lastOf(plan)), animalClaimed(lastOf(plan))];
  const card = plan.length > 1 ? itemAt(KINDS, itemAt(plan, 0)) : null;
  const table = after(known, plan.slice(0, -1));
  const step = JUMPS.indexOf(count - table.lowestCount(animal));
  // The network reads a claim better than the guesses do, unless there is nothing to guess.
  const isReadable = step >= 0 && count <= 3 * table.pileSize && table.turns.some((turn) => turn.from && !turn.card);
  const claimTrue = isReadable
    ? chanceOf(masterNetwork(table)[truthCell(animal, step)] ?? 0)
    : chanceIn(worlds, (world) => countOf(world.table.played.reduce(joined, card ?? NO_CARDS), animal) >= count);
  const facts = {
    stake: table.pileSize,
    claim: { count, animal: itemAt(ANIMALS, animal) },
    claimTrue,
    card: card?.name ?? null,
    backed: countOf(table.ownCards, animal),
    called,
    lastTrue: known.last && !known.added ? lastTrue : null,
  };
  // A second ban, or a function card under a ban of the player's own, does not do what its face says.
  const plant = isOneOf(PLANTS, facts.card) && bansIn(known.ownCards) % 2 === 0 ? facts.card : null;
  if (claimTrue < 0.5 && plant === 'unify-count') return { reason: 'trap', ...facts };
  if (claimTrue < 0.5) return { reason: 'bluff', ...facts };
  if (plant) return { reason: 'plant', ...facts, card: plant };
  return { reason: 'honest', ...facts };
}

/** `called` is the chance that the next player calls the plan's claim. */
export function factsOf(known: Simulation, worlds: readonly World[], plan: Plan, called: number): ZooFacts {
  const stake = known.pileSize;
  const lastTrue = chanceIn(worlds, (world) => world.lastIsTrue);
  if (plan[0] === DRAW) return { reason: 'draw', stake: stake + 1, lastTrue: known.last && lastTrue };
  if (plan[0] !== CALL) return claimFacts(known, worlds, plan, called, lastTrue);
  if (known.lastIsImpossible) return { reason: 'impossible', stake };
  return { reason: lastTrue < 0.5 ? 'doubt' : 'cornered', stake, lastTrue };
}
