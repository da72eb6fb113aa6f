import { IllegalMove } from '../../../core/checks.ts';
import type { Appraisal, Coach } from '../../../core/coach.ts';
import { itemAt, lastOf } from '../../../core/lists.ts';
import { readMove, seatToMove } from '../bots/choose.ts';
import { networkFor } from '../bots/networks.ts';
import { type Weighed, weighMoves } from '../bots/search.ts';
import { legalMoves } from '../engine/moves.ts';
import type { AbraView } from '../engine/types.ts';
import { explain } from './explain.ts';
import type { AbraFacts } from './facts.ts';
import { winChances } from './win-chances.ts';

/** A chance of winning below this is within the network's error, so a loss is measured against this much at least. */
const LEAST_CHANCE = 0.01;
/** A choice matters if the worst option costs this much. */
const LEAST_STAKE = 0.01;

function appraise(view: AbraView, { move, winChance }: Weighed): Appraisal<AbraFacts> {
  return { moves: [move], winChance, facts: explain(view, seatToMove(view), readMove(move)) };
}

export const abraCoach: Coach<AbraView, AbraFacts> = {
  advise: (view) => appraise(view, itemAt(weighMoves(view, networkFor(view.scores.length)), 0)),

  judge(view, [move]) {
    const weighed = weighMoves(view, networkFor(view.scores.length), move);
    const made = weighed.find((candidate) => candidate.move === move);
    if (!made) throw new IllegalMove(move, 'it is not on offer in this view');
    const top = itemAt(weighed, 0);
    const best = top.winChance > made.winChance ? top : made;
    // The cost is the share of its own chance that a move gives away, however small that chance is.
    const costOf = ({ winChance }: Weighed) => (best.winChance - winChance) / Math.max(best.winChance, LEAST_CHANCE);
    // The search drops only options that are far behind.
    const matters = weighed.length < legalMoves(view).length || costOf(lastOf(weighed)) >= LEAST_STAKE;
    return { made: appraise(view, made), best: appraise(view, best), cost: costOf(made), matters };
  },

  winChances,
};
