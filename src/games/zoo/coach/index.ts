import type { Appraisal, Coach } from '../../../core/coach.ts';
import { itemAt, range, sum } from '../../../core/lists.ts';
import { actionOf, DRAW, moveOf } from '../bots/table/actions.ts';
import { simulationOf } from '../bots/table/from-view.ts';
import type { ZooView } from '../engine/types.ts';
import type { ZooFacts } from './facts.ts';
import { factsOf } from './figures.ts';
import { candidatePlans, isSamePlan, type Plan, planFrom, soundPlans } from './plans.ts';
import { type Gap, stakeOf, Trials } from './trials.ts';
import { chancesIfTakenBy } from './win-chances.ts';

const [FEWEST_BATCHES, MOST_BATCHES] = [2, 5];
/** A gap is measured until its standard error is below this share of the stake, or this share of the gap. */
const [FINE_ERROR, FINE_SHARE] = [0.025, 0.25];
/** A plan that saves cards is no better if it gives up more than this of the chance of winning. */
const WIN_TOLERANCE = 0.005;
/** Near the end a few cards can decide the game, so the chance of winning counts for this many stakes. */
const WIN_WEIGHT = 2;

function appraise(trials: Trials, plan: Plan, batches: number): Appraisal<ZooFacts> {
  const outcome = trials.mean(plan, batches);
  return { moves: plan.map(moveOf), winChance: outcome.winChance, facts: factsOf(trials, plan, outcome) };
}

const isFine = ({ table }: Trials, { cards, error }: Gap) =>
  error < Math.max(FINE_ERROR * stakeOf(table), FINE_SHARE * Math.abs(cards));

/** The candidates that stayed in the running, best first. Each batch drops the last, to save the work, until two are left. */
function race(trials: Trials): { plans: Plan[]; batches: number } {
  let plans = candidatePlans(trials.table, trials.piles);
  for (let batches = 1; ; batches++) {
    function worthOf(plan: Plan): number {
      const { penalty, winChance } = trials.mean(plan, batches);
      return WIN_WEIGHT * winChance - penalty / stakeOf(trials.table);
    }
    const [best, second, ...rest] = plans.sort((one, other) => worthOf(other) - worthOf(one));
    if (!best || !second) return { plans, batches };
    const isSettled = batches >= FEWEST_BATCHES && isFine(trials, trials.gap(second, best, batches));
    if (isSettled || batches === MOST_BATCHES) return { plans, batches };
    plans = [best, second, ...rest.slice(0, -1)];
  }
}

function batchesToTell(trials: Trials, plan: Plan, other: Plan): number {
  let batches = FEWEST_BATCHES;
  while (batches < MOST_BATCHES && !isFine(trials, trials.gap(plan, other, batches))) batches++;
  return batches;
}

export const zooCoach: Coach<ZooView, ZooFacts> = {
  advise(view, random, rivals = []) {
    const trials = new Trials(view, rivals, random);
    const { plans, batches } = race(trials);
    const second = plans[1];
    return { best: appraise(trials, itemAt(plans, 0), batches), runnerUp: second && appraise(trials, second, batches) };
  },

  judge(view, moves, random, rivals = []) {
    const trials = new Trials(view, rivals, random);
    const { table } = trials;
    const actions = moves.slice(0, 2).map(actionOf);
    const first = itemAt(actions, 0);
    // The claim after a draw belongs to the next view, in which the card is known.
    const plan = first < DRAW && actions.length > 1 ? actions : planFrom(table, first, random);
    const free = (made: Appraisal<ZooFacts>) => ({ made, best: made, cost: 0, matters: !table.mustCall });

    // Good play is mixed, so nothing that the master might do has a cost.
    if (soundPlans(table).some((other) => isSamePlan(other, plan))) return free(appraise(trials, plan, FEWEST_BATCHES));

    const hint = itemAt(race(trials).plans, 0);
    const batches = batchesToTell(trials, plan, hint);
    const [made, best] = [appraise(trials, plan, batches), appraise(trials, hint, batches)];
    const { cards, error } = trials.gap(plan, hint, batches);
    const chanceLost = best.winChance - made.winChance;
    // The best of several noisy figures flatters, so the player gets the benefit of the doubt.
    const scoreLost = cards - error / 2;
    if (scoreLost <= 0 || chanceLost < -WIN_TOLERANCE) return free(made);
    // Cards count by their share of the stake, whatever the scores.
    const cost = Math.max(scoreLost / stakeOf(table), (WIN_WEIGHT * chanceLost * scoreLost) / cards);
    return { made, best, cost: Math.min(1, cost), scoreLost, matters: true };
  },

  winChances(view) {
    const table = simulationOf(view);
    const seats = range(table.players);
    const ifTaken = seats.map((loser) => chancesIfTakenBy(table, view.showdown?.loser ?? loser));
    return seats.map((seat) => sum(ifTaken.map((shares) => itemAt(shares, seat))) / table.players);
  },
};
