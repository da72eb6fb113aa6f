import { type LoadedGame, loadGame, type Services } from '../../app/load-game.ts';
import { attempt, runnerUpTo } from '../../app/puzzles/attempt.ts';
import { minedPuzzles, ownMistakes } from '../../app/puzzles/puzzle-list.ts';
import { runJob } from '../../app/worker/run-job.ts';
import type { Appraisal } from '../../core/coach.ts';
import type { Puzzle } from '../../core/puzzles.ts';
import type { GameId } from '../../core/rules.ts';
import type { Advisor } from '../../games/advisor.ts';
import { PAGES } from '../../games/pages.ts';

export interface LoadedPuzzle {
  readonly puzzle: Puzzle;
  /** The graded set or the player's mistakes, whichever it belongs to. */
  readonly siblings: readonly Puzzle[];
  readonly loaded: LoadedGame;
  readonly advisor: Advisor;
  readonly answer: Appraisal<unknown>;
  readonly runnerUp: Appraisal<unknown> | undefined;
}

/** Null if there is no such puzzle any more, as after a reload on a mistake that has just been put right. */
export async function loadPuzzle(services: Services, game: GameId, id: string): Promise<LoadedPuzzle | null> {
  const siblings = [await minedPuzzles(game), ownMistakes(game)].find((list) => list.some((each) => each.id === id));
  const puzzle = siblings?.find((each) => each.id === id);
  if (!siblings || !puzzle) return null;
  const appraise = async (moves: readonly string[]) => (await attempt(puzzle, moves, runJob)).made;
  const [loaded, advisor, answer, runnerUp] = await Promise.all([
    loadGame(services, puzzle.record),
    PAGES[game].advisor(),
    appraise(puzzle.answer),
    runnerUpTo(puzzle, runJob),
  ]);
  return { puzzle, siblings, loaded, advisor, answer, runnerUp };
}
