import { itemAt, lastOf } from '../../../core/lists.ts';
import { masterNetwork } from '../bots/master.ts';
import { chanceOf, JUMPS, truthCell } from '../bots/network/choices.ts';
import { animalClaimed, CALL, countClaimed, DRAW } from '../bots/table/actions.ts';
import type { Simulation } from '../bots/table/simulation.ts';
import { countOf, joined, KINDS, NO_CARDS } from '../bots/table/tally.ts';
import { ANIMALS } from '../engine/cards.ts';
import type { ZooFacts } from './facts.ts';
import { after, type Plan } from './plans.ts';
import { meanOver, type World } from './worlds.ts';

const chanceIn = (worlds: readonly World[], isSo: (world: World) => boolean) =>
  Math.min(
    1,
    meanOver(worlds, (world) => Number(isSo(world))),
  );

function claimFacts(known: Simulation, worlds: readonly World[], plan: Plan): ZooFacts {
  const [count, animal] = [countClaimed(lastOf(plan)), animalClaimed(lastOf(plan))];
  const card = plan.length > 1 ? itemAt(KINDS, itemAt(plan, 0)) : null;
  const table = after(known, plan.slice(0, -1));
  const step = JUMPS.indexOf(count - table.lowestCount(animal));
  // The network reads a claim better than the guesses do, unless there is nothing to guess.
  const isReadable = step >= 0 && count <= 3 * table.pileSize && table.turns.some((turn) => turn.from && !turn.card);
  const claimTrue = isReadable
    ? chanceOf(masterNetwork(table)[truthCell(animal, step)] ?? 0)
    : chanceIn(worlds, (world) => countOf(world.table.played.reduce(joined, card ?? NO_CARDS), animal) >= count);
  const figures = { stake: table.pileSize, claim: { count, animal: itemAt(ANIMALS, animal) }, claimTrue };
  if (card?.count === 0) return { reason: 'plant', ...figures, card: card.name };
  const facts = { ...figures, card: card?.name ?? null };
  return claimTrue < 0.5 ? { reason: 'bluff', ...facts } : { reason: 'honest', ...facts };
}

export function factsOf(known: Simulation, worlds: readonly World[], plan: Plan): ZooFacts {
  const stake = known.pileSize;
  const lastTrue = chanceIn(worlds, (world) => world.lastIsTrue);
  if (plan[0] === DRAW) return { reason: 'draw', stake: stake + 1, lastTrue: known.last && lastTrue };
  if (plan[0] !== CALL) return claimFacts(known, worlds, plan);
  if (known.lastIsImpossible) return { reason: 'impossible', stake };
  return { reason: lastTrue < 0.5 ? 'doubt' : 'cornered', stake, lastTrue };
}
