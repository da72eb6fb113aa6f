import { itemAt, range, sum } from '../../../core/lists.ts';
import { seededRandom } from '../../../core/random.ts';
import type { Random, Seat } from '../../../core/rules.ts';
import type { Choice } from '../bots/network/choices.ts';
import { type Action, CALL } from '../bots/table/actions.ts';
import { lastIsShown } from '../bots/table/evident.ts';
import type { Simulation } from '../bots/table/simulation.ts';
import type { Plan } from './plans.ts';
import type { Player } from './rivals.ts';
import { chancesIfTakenBy } from './win-chances.ts';
import type { World } from './worlds.ts';

/** What a plan is expected to bring its player. */
export interface Outcome {
  /** Penalty cards, scaled so that taking a pile of five in place of a rival is five worse at any size of table. */
  penalty: number;
  winChance: number;
  /** The chance that the next player calls the plan's claim. */
  called: number;
  /** The chance that the claim is true. */
  held: number;
}

/** How many turns a plan is followed for. Further ones add more noise than they take away. */
const TURNS = 4;
/** A line of play that is less likely than this is not followed further. */
const NEGLIGIBLE = 0.02;

function addPile(outcome: Outcome, table: Simulation, seat: Seat, loser: Seat, chance: number): void {
  outcome.penalty += chance * table.pileSize * (Number(loser === seat) - 1 / table.players);
  outcome.winChance += chance * itemAt(chancesIfTakenBy(table, loser), seat);
}

const totalOf = (choices: readonly Choice[]) => sum(choices.map(({ chance }) => chance));

function pick(choices: readonly Choice[], random: Random): Action {
  let left = random() * totalOf(choices);
  for (const { action, chance } of choices) {
    left -= chance;
    if (left < 0) return action;
  }
  return itemAt(choices, 0).action;
}

/**
 * Follows a plan for some more turns. Each call is counted by its chance and not drawn,
 * which takes much of the noise out. A pile that nobody has called by the end is as likely to go to one seat as another.
 */
export function playOut({ table: start, seed }: World, plan: Plan, players: readonly Player[]): Outcome {
  const [table, seat, random] = [start.fork(), start.toAct, seededRandom(seed)];
  const outcome = { penalty: 0, winChance: 0, called: 0, held: 0 };
  if (plan[0] === CALL) {
    addPile(outcome, table, seat, table.loserOfCall(), 1);
    return outcome;
  }
  for (const action of plan) table.act(action);

  let uncalled = 1;
  for (let turn = 0; ; ) {
    const player = itemAt(players, table.toAct);
    const choices = player.choices(table, random);
    const raises = choices.filter(({ action }) => action !== CALL);
    if (!table.added) {
      const [loser, raised] = [table.loserOfCall(), totalOf(raises) / totalOf(choices)];
      if (turn === 0) [outcome.called, outcome.held] = [1 - raised, Number(loser !== seat)];
      const calls = 1 - raised * (turn === 0 && !lastIsShown(table) ? 1 - player.hunch : 1);
      if (calls > 0) addPile(outcome, table, seat, loser, uncalled * calls);
      uncalled *= 1 - calls;
      if (++turn >= TURNS || uncalled < NEGLIGIBLE) break;
    }
    table.act(pick(raises, random));
  }
  for (const loser of range(table.players)) addPile(outcome, table, seat, loser, uncalled / table.players);
  return outcome;
}
