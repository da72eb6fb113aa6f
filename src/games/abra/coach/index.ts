import { IllegalMove } from '../../../core/checks.ts';
import type { Appraisal, Coach } from '../../../core/coach.ts';
import { itemAt } from '../../../core/lists.ts';
import { readMove, seatToMove } from '../bots/choose.ts';
import { networkFor } from '../bots/networks.ts';
import { type Weighed, weighMoves } from '../bots/search.ts';
import type { AbraView } from '../engine/types.ts';
import { explain } from './explain.ts';
import type { AbraFacts } from './facts.ts';
import { winChances } from './win-chances.ts';

/** A move that gives away more of the chance of winning than this is a mistake. Less may be the search's own error. */
const MISTAKE = 0.03;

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
    return {
      made: appraise(view, made),
      best: appraise(view, best),
      mistake: best.winChance - made.winChance > MISTAKE,
    };
  },

  winChances,
};
