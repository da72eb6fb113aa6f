import type { Random, Seat } from '../../../src/core/rules.ts';
import { networked } from '../../../src/games/zoo/bots/players/networked.ts';
import type { Policy } from '../../../src/games/zoo/bots/table/simulation.ts';
import type { Standing } from '../../../src/games/zoo/bots/table/standings.ts';
import { playFast, seatedAt } from '../fast-game.ts';
import type { RuleKind } from '../rules-of-thumb/kinds.ts';
import { fitnessOf, ruleSearch } from '../rules-of-thumb/search.ts';
import { Learner, type Pace } from './learner.ts';
import { Model } from './model.ts';

/** A player that is still looking for a way to beat its rival. */
export interface Challenger {
  readonly policy: Policy;
  /** Is told how a game went. Returns the finished player once it has looked long enough. */
  review(standings: readonly Standing[], seat: Seat): Policy | null;
}

/** The learner drops the moves that it kept only for exploring. */
const LEARNERS_FLOOR = 0.1;

/** A copy of a network that learns for so many games, at a rate that falls to nothing. */
function learnerOf(learner: Learner, pace: Pace, games: number): Challenger {
  let played = 0;
  return {
    policy: learner.policy,
    review(standings) {
      learner.learn(standings, { ...pace, rate: pace.rate * (1 - played / games) });
      return ++played < games ? null : networked(new Model(learner.model.weights).network, LEARNERS_FLOOR);
    },
  };
}

/** The learner that `master` is measured against. Its settings stay as they are, so that figures can be compared. */
export const standardLearner = (weights: Float32Array, games: number) =>
  learnerOf(new Learner(weights), { rate: 0.001, mixing: 0.015, exploring: 0, haste: 0 }, games);

/** A search for the best rule of thumb of one kind. */
export function freshSearch(kind: RuleKind, generations: number, random: Random): Challenger {
  const search = ruleSearch(kind, generations, random);
  let step = search.next();
  return {
    get policy() {
      return step.value;
    },
    review(standings, seat) {
      step = search.next(fitnessOf(standings, seat));
      return step.done ? step.value : null;
    },
  };
}

/** Plays a challenger until it is finished, with `target` in every other seat. */
export function finishAgainst(target: Policy, players: number, challenger: Challenger, random: Random): Policy {
  for (let game = 0; ; game++) {
    const seat = game % players;
    const finished = challenger.review(playFast(seatedAt(seat, challenger.policy, target, players), random), seat);
    if (finished) return finished;
  }
}
