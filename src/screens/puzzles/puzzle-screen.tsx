import './puzzles.css';
import { puzzleText } from '../../../generated/text/screens.ts';
import { nextPuzzle } from '../../app/puzzles/puzzle-list.ts';
import type { LoadedPuzzle, PuzzleSession } from '../../app/puzzles/puzzle-session.ts';
import type { TableStatus } from '../../charts/status.ts';
import { explained } from '../../games/advisor.ts';
import { puzzleProgress } from '../../storage/puzzles.ts';
import { Button } from '../../ui/button.tsx';
import { boxStyle } from '../../ui/control.tsx';
import { useWatch } from '../../ui/hooks.ts';
import type { Guidance } from '../../ui/hud.ts';
import { Icon } from '../../ui/picture.tsx';
import { useStorage } from '../../ui/storage.ts';
import type { ScreenProps } from '../open-screen.tsx';
import { LiveTable } from '../table/live-table.tsx';
import { Verdict } from './verdict.tsx';

function guidanceFor({ puzzle, advisor, answer, runnerUp }: LoadedPuzzle, isShown: boolean): Guidance {
  if (!isShown) return { line: puzzleText()[puzzle.mined ? 'task' : 'ownTask'], moves: [], isLesson: false };
  return { line: explained(advisor, answer, runnerUp), moves: puzzle.answer, isLesson: false };
}

interface PuzzleProps extends ScreenProps {
  readonly session: PuzzleSession;
  readonly status: TableStatus;
}

/** A right move is played out on the table before its verdict, and a wrong one leaves the table as it is. */
export function PuzzleScreen({ session, status, services, commands }: PuzzleProps) {
  const storage = useStorage();
  const { puzzle, siblings, tryAgain, showAnswer } = session;
  const { game } = puzzle.record;
  const text = puzzleText();
  const progress = useWatch(session.progress);
  const isChoosing = typeof progress === 'string' && status.activity !== 'submitting';
  const outcome = typeof progress === 'object' && status.activity === 'locked' ? progress : null;
  const index = siblings.indexOf(puzzle);
  const next = outcome && nextPuzzle(storage, game, [...siblings.slice(index + 1), ...siblings.slice(0, index)]);
  return (
    <>
      <LiveTable
        {...{ session, status, services }}
        title={puzzle.mined ? text.numbered({ number: index + 1 }) : text.own}
        guidance={isChoosing ? guidanceFor(session, progress === 'shown') : null}
      >
        {({ layout }) => (
          <div class="tools any-time" style={boxStyle(layout.tools)}>
            <Button
              class="round"
              action="hint"
              shortcut="H"
              label={text.showAnswer}
              disabled={!isChoosing}
              onPress={showAnswer}
            >
              <Icon name="hint" />
            </Button>
            <Button class="round" action="back" shortcut="Escape" label={text.leave} onPress={commands.back}>
              <Icon name="close" />
            </Button>
          </div>
        )}
      </LiveTable>
      {outcome && (
        <Verdict
          loaded={session}
          outcome={outcome}
          comesBack={!puzzleProgress(storage, game).solved.includes(puzzle.id)}
        >
          {!outcome.isRight && (
            <>
              <Button class="button quiet" action="show-answer" onPress={showAnswer}>
                {text.showAnswer}
              </Button>
              <Button class="button primary" action="continue" onPress={tryAgain} leads>
                {text.tryAgain}
              </Button>
            </>
          )}
          {outcome.isRight && (
            <Button
              class="button primary"
              action="continue"
              onPress={next ? () => commands.showInstead('puzzle', { game, id: next.id }) : commands.back}
              leads
            >
              {next ? text.next : text.list}
            </Button>
          )}
        </Verdict>
      )}
    </>
  );
}
