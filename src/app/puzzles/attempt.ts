import { gradeOf } from '../../core/accuracy.ts';
import { type Appraisal, coachSeed } from '../../core/coach.ts';
import { openMatch } from '../../core/match.ts';
import type { Puzzle } from '../../core/puzzles.ts';
import { GAMES } from '../../games/registry.ts';
import type { GameStorage } from '../../storage/storage.ts';
import { knownRivals } from '../known-rivals.ts';
import type { runJob } from '../worker/run-job.ts';

export interface Attempt {
  readonly made: Appraisal<unknown>;
  readonly isRight: boolean;
}

function questionOn(storage: GameStorage, { record }: Puzzle) {
  const match = openMatch(GAMES[record.game].engine, record);
  return {
    view: match.view(match.view(null).toAct),
    seed: coachSeed(record.moves.length),
    rivals: knownRivals(storage, record),
  };
}

/** Has the coach weigh some moves in a puzzle's position, just as it would in a review. */
export async function attempt(
  storage: GameStorage,
  puzzle: Puzzle,
  moves: readonly string[],
  ask: typeof runJob,
): Promise<Attempt> {
  const { made, cost } = await ask('judge', { ...questionOn(storage, puzzle), moves });
  return { made, isRight: moves.join() === puzzle.answer.join() || (!puzzle.mined && gradeOf(cost) === 'good') };
}

/** The move that the answer's reason is given against. A player's own mistake has one if a hint agrees with its answer. */
export async function runnerUpTo(
  storage: GameStorage,
  puzzle: Puzzle,
  ask: typeof runJob,
): Promise<Appraisal<unknown> | undefined> {
  if (puzzle.mined) return (await attempt(storage, puzzle, puzzle.mined.runnerUp, ask)).made;
  const { best, runnerUp } = await ask('advise', questionOn(storage, puzzle));
  return best.moves.join() === puzzle.answer.join() ? runnerUp : undefined;
}
