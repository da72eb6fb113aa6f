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

/** A move that gives away more of the chance of winning than this is a mistake. */
const MISTAKE = 0.03;
/** A loss below this share of the best move's chance may be the search's own error. */
const NOISE = 0.04;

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
    const loss = best.winChance - made.winChance;
    return {
      made: appraise(view, made),
      best: appraise(view, best),
      mistake: loss > MISTAKE,
      secondBest: loss <= MISTAKE && loss > NOISE * best.winChance,
    };
  },

  winChances,
};
