import { itemAt } from '../../../core/lists.ts';
import { seededRandom } from '../../../core/random.ts';
import type { Random } from '../../../core/rules.ts';
import { masterNetwork } from '../bots/master.ts';
import { networked, soundChoices } from '../bots/players/networked.ts';
import { type Action, CALL, DRAW } from '../bots/table/actions.ts';
import type { Simulation } from '../bots/table/simulation.ts';
import { sharesIfTakenBy } from '../bots/table/standings.ts';
import type { World } from './worlds.ts';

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

/** The player's chance of winning the game, once masters in every seat have played the round out. */
export function playOut({ table: start, seed }: World, plan: Plan): number {
  const random = seededRandom(seed);
  const table = start.fork();
  for (let step = 0; ; step++) {
    const action = plan[step] ?? master(table, random);
    if (action === CALL) return itemAt(sharesIfTakenBy(table, table.loserOfCall()), start.toAct);
    table.act(action);
  }
}
