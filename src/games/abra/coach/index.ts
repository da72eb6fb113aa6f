import { IllegalMove } from '../../../core/checks.ts';
import type { Appraisal, Coach } from '../../../core/coach.ts';
import { itemAt, lastOf } from '../../../core/lists.ts';
import { bestOf } from '../bots/choose.ts';
import { networkFor } from '../bots/networks.ts';
import { type Weighed, weighMoves } from '../bots/search.ts';
import { legalMoves } from '../engine/moves.ts';
import type { AbraView } from '../engine/types.ts';
import type { AbraFacts } from './facts.ts';
import { factsOf } from './figures.ts';
import { weighAgainstHabits } from './habit-search.ts';
import { winChances } from './win-chances.ts';

/** A chance of winning below this is within the network's error, so a loss is measured against this much at least. */
const LEAST_CHANCE = 0.01;
/** A choice matters if the worst option costs this much. */
const LEAST_STAKE = 0.01;

function appraise(view: AbraView, { move, winChance }: Weighed): Appraisal<AbraFacts> {
  return { moves: [move], winChance, facts: factsOf(view, move) };
}

/** The cost is the share of its own chance that a move gives away, however small that chance is. */
function verdictOn(move: string | undefined, weighed: readonly Weighed[]) {
  const made = weighed.find((candidate) => candidate.move === move);
  if (!made) throw new IllegalMove(move, 'it is not on offer in this view');
  const best = bestOf([made, ...weighed], ({ winChance }) => winChance);
  return { made, best, cost: (best.winChance - made.winChance) / Math.max(best.winChance, LEAST_CHANCE) };
}

export const abraCoach: Coach<AbraView, AbraFacts> = {
  advise(view) {
    const weighed = weighMoves(view, networkFor(view.scores.length));
    return { best: appraise(view, itemAt(weighed, 0)), runnerUp: weighed[1] && appraise(view, weighed[1]) };
  },

  judge(view, [move], _random, rivals = []) {
    const weighed = weighMoves(view, networkFor(view.scores.length), move);
    const plain = verdictOn(move, weighed);
    const hasHabit = view.apprentices.some(({ status }, seat) => status === 'in' && rivals[seat]?.habit);
    // A move that `master` would not make may be using a rival's habit, so it gets the milder of two verdicts.
    const verdicts =
      hasHabit && plain.cost > 0
        ? [plain, verdictOn(move, weighAgainstHabits(view, rivals, [plain.made.move, plain.best.move]))]
        : [plain];
    const { made, best, cost } = bestOf(verdicts, (verdict) => -verdict.cost);
    // The search drops only options that are far behind.
    const matters =
      weighed.length < legalMoves(view).length || verdictOn(lastOf(weighed).move, weighed).cost >= LEAST_STAKE;
    return { made: appraise(view, made), best: appraise(view, best), cost, matters };
  },

  winChances,
};
