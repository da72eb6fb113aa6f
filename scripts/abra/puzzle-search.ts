import { itemAt } from '../../src/core/lists.ts';
import { DIFFICULTIES } from '../../src/core/puzzles.ts';
import { readMove, seatToMove } from '../../src/games/abra/bots/choose.ts';
import { countingRater, meanShares } from '../../src/games/abra/bots/lines.ts';
import { networkFor } from '../../src/games/abra/bots/networks.ts';
import { optionsIn } from '../../src/games/abra/bots/options.ts';
import { positionIn } from '../../src/games/abra/bots/position.ts';
import { sharesAfter, type Weighed } from '../../src/games/abra/bots/search.ts';
import { suspectedStocks } from '../../src/games/abra/bots/suspicion.ts';
import { factsOf } from '../../src/games/abra/coach/figures.ts';
import { biggestEdge } from '../../src/games/abra/coach/reasons.ts';
import type { AbraView } from '../../src/games/abra/engine/types.ts';
import type { PuzzleSearch } from '../puzzles/search.ts';

/** The runner-up must give away this share of the best move's chance of winning, and this much of the win. */
const [LEAST_COST, LEAST_FALL] = [0.1, 0.035];
/** The check goes deeper until one pass rates this many positions, or follows this many turns. The coach rates 5,000. */
const [POSITIONS, MOST_TURNS] = [100_000, 10];

/** Every legal move, best first, after `master`'s search with no move left out. */
function weighAll(view: AbraView, turns: number): { weighed: Weighed[]; work: number } {
  const seat = seatToMove(view);
  const { rate, work } = countingRater(networkFor(view.scores.length), view);
  const weighed = optionsIn(view, rate, positionIn(view, seat, suspectedStocks(view)), seat).map(
    ({ move, outcomes }) => {
      const shares = meanShares(outcomes, (rated) => sharesAfter(rate, rated, turns, seat));
      return { move, winChance: itemAt(shares, seat) };
    },
  );
  return { weighed: weighed.sort((one, other) => other.winChance - one.winChance), work: work() };
}

function hasClearBest([best, second]: readonly Weighed[]): boolean {
  if (!best || !second) return false;
  return best.winChance - second.winChance >= Math.max(LEAST_FALL, LEAST_COST * best.winChance);
}

function hasReason(view: AbraView, best: Weighed, second: Weighed): boolean {
  const [own, other] = [factsOf(view, best.move), factsOf(view, second.move)];
  return 'diploma' in own || 'diploma' in other || biggestEdge(own, other) !== undefined;
}

export const search: PuzzleSearch<AbraView> = {
  each: 10,

  /** By the strongest bot that misses it. What all three find is no puzzle. */
  difficultyOf(misses) {
    const strongest = DIFFICULTIES.findLastIndex(misses);
    return strongest < 0 ? null : strongest;
  },

  candidate(view) {
    const { weighed } = weighAll(view, 0);
    return hasClearBest(weighed) ? [itemAt(weighed, 0).move] : null;
  },

  kindOf: (answer) => readMove(itemAt(answer, 0)).action,

  check(view, answer) {
    for (let turns = 1; ; turns++) {
      const { weighed, work } = weighAll(view, turns);
      const [best, second] = [itemAt(weighed, 0), itemAt(weighed, 1)];
      if (best.move !== answer[0] || !hasClearBest(weighed) || !hasReason(view, best, second)) return null;
      if (work >= POSITIONS || turns === MOST_TURNS)
        return { answer, runnerUp: [second.move], winChances: [best.winChance, second.winChance] };
    }
  },
};
