import { gradeOf } from '../../core/accuracy.ts';
import { type Appraisal, coachSeed } from '../../core/coach.ts';
import { openMatch } from '../../core/match.ts';
import type { Puzzle } from '../../core/puzzles.ts';
import { GAMES } from '../../games/registry.ts';
import { knownRivals } from '../known-rivals.ts';
import type { runJob } from '../worker/run-job.ts';

export interface Attempt {
  readonly made: Appraisal<unknown>;
  readonly isRight: boolean;
}

/** Has the coach weigh some moves in a puzzle's position, just as it would in a review. */
export async function attempt(
  { record, answer, mined }: Puzzle,
  moves: readonly string[],
  ask: typeof runJob,
): Promise<Attempt> {
  const match = openMatch(GAMES[record.game].engine, record);
  const view = match.view(match.view(null).toAct);
  const { made, cost } = await ask('judge', {
    view,
    moves,
    seed: coachSeed(record.moves.length),
    rivals: knownRivals(record),
  });
  return { made, isRight: moves.join() === answer.join() || (!mined && gradeOf(cost) === 'good') };
}
