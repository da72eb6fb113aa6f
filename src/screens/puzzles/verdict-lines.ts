import { puzzleText } from '../../../generated/text/screens.ts';
import type { LoadedPuzzle, Outcome } from '../../app/puzzles/puzzle-session.ts';
import { itemAt } from '../../core/lists.ts';
import { explained } from '../../games/advisor.ts';

export function runnerUpLine({ puzzle: { mined }, runnerUp, advisor }: LoadedPuzzle): string | undefined {
  if (!mined || !runnerUp) return undefined;
  const text = puzzleText();
  const inScore = mined.scoreLost === undefined ? undefined : advisor.describeLoss?.(mined.scoreLost);
  const loss = inScore ?? text.winsLess({ best: itemAt(mined.winChances, 0), second: itemAt(mined.winChances, 1) });
  return text.runnerUp({ turn: advisor.nameTurn(runnerUp), loss });
}

/** A wrong move gets only its own odds, since any comparison would give the answer away. */
export function reasonLine({ advisor, answer, runnerUp }: LoadedPuzzle, { made, isRight }: Outcome): string {
  if (!isRight) return puzzleText().tried({ turn: advisor.nameTurn(made), odds: advisor.oddsOf(made) });
  return explained(advisor, made, made.moves.join() === answer.moves.join() ? runnerUp : undefined);
}
