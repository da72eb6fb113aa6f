import type { ComponentChildren } from 'preact';
import { puzzleText } from '../../../generated/text/screens.ts';
import type { LoadedPuzzle, Outcome } from '../../app/puzzles/puzzle-session.ts';
import { Icon } from '../../ui/picture.tsx';
import { reasonLine, runnerUpLine } from './verdict-lines.ts';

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
  const asides = isRight
    ? [text.beforeMove, isUnlucky && text.unlucky, runnerUpLine(loaded), comesBack && text.comesBack]
    : [];
  return (
    <div class={`screen verdict-layer theme-${loaded.puzzle.record.game}`}>
      <section class="sheet puzzle-verdict" data-verdict={verdict}>
        <div class="sheet-body" role="alert">
          <h2>
            <Icon name={isRight ? 'tick' : 'close'} />
            {text.verdicts[verdict]}
          </h2>
          <p>{reasonLine(loaded, outcome)}</p>
          {asides.map(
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
