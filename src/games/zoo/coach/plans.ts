import type { Random } from '../../../core/rules.ts';
import { masterNetwork } from '../bots/master.ts';
import { networked, soundChoices } from '../bots/players/networked.ts';
import { type Action, DRAW } from '../bots/table/actions.ts';
import type { Simulation } from '../bots/table/simulation.ts';

/** What a player settles on at once: one action, or a card from the hand and its claim. */
export type Plan = readonly Action[];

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

export const masterPlan = (table: Simulation, random: Random) => planFrom(table, master(table, random), random);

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
