import type { ComponentChildren } from 'preact';
import { puzzleText } from '../../../generated/text/screens.ts';
import type { LoadedPuzzle, Outcome } from '../../app/puzzles/puzzle-session.ts';
import { itemAt } from '../../core/lists.ts';
import { explained } from '../../games/advisor.ts';
import { Icon } from '../../ui/picture.tsx';

function runnerUpLine({ puzzle: { mined }, runnerUp, advisor }: LoadedPuzzle): string | undefined {
  if (!mined || !runnerUp) return undefined;
  const text = puzzleText();
  const inScore = mined.scoreLost === undefined ? undefined : advisor.describeLoss?.(mined.scoreLost);
  const loss = inScore ?? text.winsLess({ best: itemAt(mined.winChances, 0), second: itemAt(mined.winChances, 1) });
  return text.runnerUp({ turn: advisor.nameTurn(runnerUp), loss });
}

/** A wrong move gets the reason why the answer beats it, which is a clue to the answer. */
function reasonLine({ advisor, answer, runnerUp }: LoadedPuzzle, { made, isRight }: Outcome): string {
  if (!isRight) return puzzleText().beaten({ reason: advisor.reasonFor(answer, made) });
  return explained(advisor, made, made.moves.join() === answer.moves.join() ? runnerUp : undefined);
}

interface VerdictProps {
  readonly loaded: LoadedPuzzle;
  readonly outcome: Outcome;
  readonly comesBack: boolean;
  /** Its buttons. */
  readonly children: ComponentChildren;
}

/** Says whether a move was the answer, and why. */
export function Verdict({ loaded, outcome, comesBack, children }: VerdictProps) {
  const [text, { isRight, verdict, isUnlucky }] = [puzzleText(), outcome];
  const asides = isRight ? [isUnlucky && text.unlucky, runnerUpLine(loaded), comesBack && text.comesBack] : [];
  return (
    <div class={`screen verdict-layer theme-${loaded.puzzle.record.game}`}>
      <section class="sheet puzzle-verdict" data-verdict={verdict}>
        <div class="sheet-body" role="alert">
          <h2>
            <Icon name={isRight ? 'tick' : 'close'} />
            {text.verdicts[verdict]}
          </h2>
          <p>{reasonLine(loaded, outcome)}</p>
          {[text.beforeMove, ...asides].map(
            (line) =>
              line && (
                <p key={line} class="aside">
                  {line}
                </p>
              ),
          )}
        </div>
        <footer class="row">{children}</footer>
      </section>
    </div>
  );
}
