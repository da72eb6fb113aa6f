import './puzzles.css';
import { useCallback, useEffect } from 'preact/hooks';
import { nextPuzzle } from '../../app/puzzles/puzzle-list.ts';
import type { ReplayActor } from '../../charts/replay-chart.ts';
import type { GameId } from '../../core/rules.ts';
import { explained } from '../../games/advisor.ts';
import { puzzleProgress } from '../../storage/puzzles.ts';
import { puzzleText } from '../../text/en/puzzles.ts';
import { Button } from '../../ui/button.tsx';
import { boxStyle } from '../../ui/control.tsx';
import { useSnapshot } from '../../ui/hooks.ts';
import type { Guidance } from '../../ui/hud.ts';
import { Lazy, LoadingScreen } from '../../ui/lazy.tsx';
import { Icon } from '../../ui/picture.tsx';
import { profilesOf } from '../../ui/profiles.ts';
import { useScreenStatus } from '../../ui/screen-status.ts';
import type { ScreenProps } from '../open-screen.tsx';
import { RecordedTable } from '../table/recorded-table.tsx';
import { type LoadedPuzzle, loadPuzzle } from './load-puzzle.ts';
import { useSolving } from './use-solving.ts';
import { Verdict } from './verdict.tsx';

interface PuzzleProps extends ScreenProps {
  readonly loaded: LoadedPuzzle;
}

function guidanceFor({ puzzle, advisor, answer, runnerUp }: LoadedPuzzle, isShown: boolean): Guidance {
  if (!isShown) return { line: puzzleText()[puzzle.mined ? 'task' : 'ownTask'], moves: [], isLesson: false };
  return { line: explained(advisor, answer, runnerUp), moves: puzzle.answer, isLesson: false };
}

function PuzzleTable(props: PuzzleProps & { solving: ReturnType<typeof useSolving>; actor: ReplayActor }) {
  const { loaded, solving, actor, services, commands } = props;
  const { puzzle, siblings } = loaded;
  const { stage, legalMoves, play, tryAgain, showAnswer } = solving;
  const { game, seats } = puzzle.record;
  const text = puzzleText();
  const snapshot = useSnapshot(actor);
  const isChoosing = stage === 'choosing' || stage === 'shown';
  const outcome = typeof stage === 'object' && snapshot.matches('still') ? stage : null;

  const index = siblings.indexOf(puzzle);
  const next = outcome && nextPuzzle(game, [...siblings.slice(index + 1), ...siblings.slice(0, index)]);
  const skip = () => actor.send({ type: 'SEEK', beat: snapshot.context.timeline.beats.length - 1 });
  return (
    <>
      <RecordedTable
        actor={actor}
        ui={loaded.loaded.ui}
        services={services}
        profiles={profilesOf(seats, [snapshot.context.home])}
        title={puzzle.mined ? text.numbered(index + 1) : text.own}
        guidance={isChoosing ? guidanceFor(loaded, stage === 'shown') : null}
        offer={isChoosing ? { moves: legalMoves, play } : undefined}
        isPaused={outcome !== null}
        onSkip={snapshot.matches('playing') ? skip : undefined}
      >
        {({ tools }) => (
          <div class="tools any-time" style={boxStyle(tools)}>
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
      </RecordedTable>
      {outcome && (
        <Verdict loaded={loaded} outcome={outcome} comesBack={!puzzleProgress(game).solved.includes(puzzle.id)}>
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

function OpenPuzzle(props: PuzzleProps) {
  const solving = useSolving(props.loaded, props.services);
  if (solving.stage === 'failed') return <LoadingScreen hasFailed />;
  return solving.actor && <PuzzleTable {...props} solving={solving} actor={solving.actor} />;
}

function Leave({ commands }: ScreenProps) {
  useEffect(commands.back, []);
  return <LoadingScreen />;
}

export function PuzzleScreen({ game, id, ...shared }: ScreenProps & { game: GameId; id: string }) {
  const load = useCallback(() => loadPuzzle(shared.services, game, id), [game, id]);
  useScreenStatus('busy');
  return (
    <Lazy load={load} fillsScreen>
      {(loaded) => (loaded ? <OpenPuzzle {...shared} loaded={loaded} /> : <Leave {...shared} />)}
    </Lazy>
  );
}
