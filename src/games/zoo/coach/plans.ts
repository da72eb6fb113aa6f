import { lastOf, range } from '../../../core/lists.ts';
import type { Random } from '../../../core/rules.ts';
import { masterNetwork } from '../bots/master.ts';
import { networked, soundChoices } from '../bots/players/networked.ts';
import { type Action, CALL, claimAction, DRAW, SPECIES } from '../bots/table/actions.ts';
import { lastIsShown } from '../bots/table/evident.ts';
import type { Simulation } from '../bots/table/simulation.ts';
import { chanceOfHolding, type GuessedPile } from './piles.ts';

/** What a player settles on at once: one action, or a card from the hand and its claim. */
export type Plan = readonly Action[];

/** How many of the master's favourite plans the coach tries, and how many plans at least. */
const [FAVOURITES, FEWEST_PLANS] = [2, 4];

const master = networked(masterNetwork);

export function after(table: Simulation, actions: Plan): Simulation {
  const next = table.fork();
  for (const action of actions) next.act(action);
  return next;
}

/** Completes a card from the hand with the claim that the master would make. */
export function planFrom(table: Simulation, first: Action, random: Random): Plan {
  return first < DRAW ? [first, master(after(table, [first]), random)] : [first];
}

export const isSamePlan = (one: Plan, other: Plan) => one.join() === other.join();

/** Every plan that the master might follow, its favourite first. */
export function soundPlans(table: Simulation): Plan[] {
  const weighed = soundChoices(table, masterNetwork(table)).flatMap(({ action, chance }) => {
    if (action >= DRAW) return [{ plan: [action], chance }];
    const next = after(table, [action]);
    const claims = soundChoices(next, masterNetwork(next));
    return claims.map((claim) => ({ plan: [action, claim.action], chance: chance * claim.chance }));
  });
  return weighed.sort((one, other) => other.chance - one.chance).map(({ plan }) => plan);
}

/** Every claim up to `jump` above the lowest, with each card and with none, likeliest to be true first. */
export function raisesBySafety(table: Simulation, piles: readonly GuessedPile[], jump = 0): Plan[] {
  const claims = range(SPECIES)
    .flatMap((animal) => range(jump + 1).map((above) => ({ animal, count: table.lowestCount(animal) + above })))
    .filter(({ count }) => count <= table.highestCount)
    .map(({ count, animal }) => claimAction(count, animal));
  const cards = table.added ? [] : [...new Set(table.hand.map(({ id }) => id))];
  const starts = [...(table.added || table.last ? [[]] : []), ...cards.map((card) => [card])];
  return starts
    .flatMap((start) => claims.map((claim) => [...start, claim]))
    .map((plan) => ({ plan, holds: chanceOfHolding(table, piles, plan) }))
    .sort((one, other) => other.holds - one.holds)
    .map(({ plan }) => plan);
}

/** What the coach chooses from: the master's favourites, a call and the safest raises. */
export function candidatePlans(table: Simulation, piles: readonly GuessedPile[]): Plan[] {
  const plans = soundPlans(table).slice(0, FAVOURITES);
  function add(plan: Plan): void {
    if (!plans.some((other) => isSamePlan(other, plan))) plans.push(plan);
  }
  if (table.last && !table.added && !lastIsShown(table)) add([CALL]);
  raisesBySafety(table, piles).forEach((plan, rank) => {
    const isNewClaim = plans.every((other) => lastOf(other) !== lastOf(plan));
    if (rank === 0 || (isNewClaim && plans.length < FEWEST_PLANS)) add(plan);
  });
  return plans;
}
