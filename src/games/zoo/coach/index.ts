import type { Appraisal, Coach } from '../../../core/coach.ts';
import { itemAt, range, sum } from '../../../core/lists.ts';
import { actionOf, CALL, DRAW, moveOf } from '../bots/table/actions.ts';
import { simulationOf } from '../bots/table/from-view.ts';
import type { Simulation } from '../bots/table/simulation.ts';
import { sharesIfTakenBy } from '../bots/table/standings.ts';
import type { ZooView } from '../engine/types.ts';
import type { ZooFacts } from './facts.ts';
import { masterPlan, type Plan, planFrom, playOut, soundPlans } from './plans.ts';
import { factsOf } from './reasons.ts';
import { guessWorlds, meanOver, type World } from './worlds.ts';

/** How many of the master's favourite plans a move is weighed against, besides a call. */
const RIVAL_PLANS = 2;
/** A mistake costs at least this much of the chance of winning, and this many standard errors of the guessing. */
const [MISTAKE_COST, MISTAKE_ERRORS] = [0.04, 2];

interface Trial {
  readonly plan: Plan;
  /** The chance of winning in each world. */
  readonly outcomes: readonly number[];
  readonly winChance: number;
}

function tryPlan(worlds: readonly World[], plan: Plan): Trial {
  const outcomes = worlds.map((world) => playOut(world, plan));
  const mean = meanOver(worlds, (_, index) => itemAt(outcomes, index));
  return { plan, outcomes, winChance: Math.min(1, mean) };
}

function appraisalOf(table: Simulation, worlds: readonly World[], { plan, winChance }: Trial): Appraisal<ZooFacts> {
  return { moves: plan.map(moveOf), winChance, facts: factsOf(table, worlds, plan) };
}

function isClearlyWorse(worlds: readonly World[], made: Trial, best: Trial): boolean {
  const gap = best.winChance - made.winChance;
  const variance = meanOver(worlds, ({ weight }, index) => {
    return weight * (itemAt(best.outcomes, index) - itemAt(made.outcomes, index) - gap) ** 2;
  });
  return gap > Math.max(MISTAKE_COST, MISTAKE_ERRORS * Math.sqrt(variance));
}

export const zooCoach: Coach<ZooView, ZooFacts> = {
  advise(view, random) {
    const table = simulationOf(view);
    const plan = masterPlan(table, random);
    const worlds = guessWorlds(table, random);
    return appraisalOf(table, worlds, tryPlan(worlds, plan));
  },

  judge(view, moves, random) {
    const table = simulationOf(view);
    const actions = moves.map(actionOf);
    const first = itemAt(actions, 0);
    // The claim after a draw belongs to the next view, in which the card is known.
    const plan = first < DRAW && actions.length > 1 ? actions : planFrom(table, first, random);
    const isMade = (other: Plan) => other.join() === plan.join();
    const sound = soundPlans(table);
    const others = sound.slice(0, RIVAL_PLANS);
    if (view.phase === 'raising' && !others.some(([action]) => action === CALL)) others.push([CALL]);

    const worlds = guessWorlds(table, random);
    const made = tryPlan(worlds, plan);
    const trials = others.filter((other) => !isMade(other)).map((other) => tryPlan(worlds, other));
    const best = trials.reduce((top, trial) => (trial.winChance > top.winChance ? trial : top), made);
    // Good play is mixed, so nothing that the master might do is a mistake.
    const mistake = !sound.some(isMade) && isClearlyWorse(worlds, made, best);
    return { made: appraisalOf(table, worlds, made), best: appraisalOf(table, worlds, best), mistake };
  },

  winChances(view) {
    const table = simulationOf(view);
    const seats = range(table.players);
    const ifTaken = seats.map((loser) => sharesIfTakenBy(table, view.showdown?.loser ?? loser));
    return seats.map((seat) => sum(ifTaken.map((shares) => itemAt(shares, seat))) / table.players);
  },
};
