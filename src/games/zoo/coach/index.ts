import type { Appraisal, Coach } from '../../../core/coach.ts';
import { itemAt, range, sum } from '../../../core/lists.ts';
import { actionOf, CALL, DRAW, moveOf } from '../bots/table/actions.ts';
import { simulationOf } from '../bots/table/from-view.ts';
import type { Simulation } from '../bots/table/simulation.ts';
import type { ZooView } from '../engine/types.ts';
import type { ZooFacts } from './facts.ts';
import { masterPlan, type Plan, planFrom, soundPlans } from './plans.ts';
import { factsOf } from './reasons.ts';
import { stakeOf, Trials } from './trials.ts';
import { chancesIfTakenBy } from './win-chances.ts';

/** How many turns a plan is followed for. Further ones add more noise than they take away. */
const TURNS = 4;
/** How many of the master's favourite plans a choice is weighed against, besides a call that it might make. */
const RIVAL_PLANS = 2;
const MOST_BATCHES = 5;
/** A gap is measured until its standard error is below this share of the stake, or this share of the gap. */
const [FINE_ERROR, FINE_SHARE] = [0.025, 0.25];
/** A plan that saves cards is no better if it gives up more than this of the chance of winning. */
const WIN_TOLERANCE = 0.005;

function appraise(table: Simulation, trials: Trials, plan: Plan, batches: number): Appraisal<ZooFacts> {
  const { winChance, called } = trials.mean(plan, batches);
  return { moves: plan.map(moveOf), winChance, facts: factsOf(table, trials.worlds(0), plan, called) };
}

/** The rival plan that gains most on the one made. Those that fall behind are dropped, to save the work. */
function bestRival(trials: Trials, made: Plan, rivals: readonly Plan[], stake: number) {
  let running = rivals;
  for (let batches = 1; ; batches++) {
    const ranked = running
      .map((plan) => ({ plan, batches, ...trials.gap(made, plan, batches) }))
      .sort((one, other) => other.cards - one.cards);
    const top = itemAt(ranked, 0);
    if (batches === MOST_BATCHES || top.error < Math.max(FINE_ERROR * stake, FINE_SHARE * Math.abs(top.cards)))
      return top;
    running = ranked.filter(({ cards, error }) => cards + error / batches >= top.cards).map(({ plan }) => plan);
  }
}

export const zooCoach: Coach<ZooView, ZooFacts> = {
  advise(view, random) {
    const table = simulationOf(view);
    const plan = masterPlan(table, random);
    return appraise(table, new Trials(table, random, TURNS), plan, 2);
  },

  judge(view, moves, random) {
    const table = simulationOf(view);
    const actions = moves.slice(0, 2).map(actionOf);
    const first = itemAt(actions, 0);
    // The claim after a draw belongs to the next view, in which the card is known.
    const plan = first < DRAW && actions.length > 1 ? actions : planFrom(table, first, random);
    const trials = new Trials(table, random, TURNS);
    const free = (made: Appraisal<ZooFacts>) => ({ made, best: made, cost: 0, matters: !table.mustCall });

    // Good play is mixed, so nothing that the master might do has a cost.
    const sound = soundPlans(table);
    if (sound.some((other) => other.join() === plan.join())) return free(appraise(table, trials, plan, 2));

    const rivals = sound.filter(([action], rank) => rank < RIVAL_PLANS || action === CALL);
    const stake = stakeOf(table);
    const rival = bestRival(trials, plan, rivals, stake);
    const made = appraise(table, trials, plan, rival.batches);
    const best = appraise(table, trials, rival.plan, rival.batches);
    const chanceLost = best.winChance - made.winChance;
    // The best of several noisy figures flatters, so the player gets the benefit of the doubt.
    const scoreLost = rival.cards - rival.error / 2;
    if (scoreLost <= 0 || chanceLost < -WIN_TOLERANCE) return free(made);
    // Cards count by their share of the stake, whatever the scores. Near the end a few can also decide the game.
    const cost = Math.max(scoreLost / stake, (2 * chanceLost * scoreLost) / rival.cards);
    return { made, best, cost: Math.min(1, cost), scoreLost, matters: true };
  },

  winChances(view) {
    const table = simulationOf(view);
    const seats = range(table.players);
    const ifTaken = seats.map((loser) => chancesIfTakenBy(table, view.showdown?.loser ?? loser));
    return seats.map((seat) => sum(ifTaken.map((shares) => itemAt(shares, seat))) / table.players);
  },
};
