import { useMemo, useState } from 'preact/hooks';
import type { Services } from '../../app/load-game.ts';
import { attempt } from '../../app/puzzles/attempt.ts';
import { runJob } from '../../app/worker/run-job.ts';
import { audio } from '../../audio/audio.ts';
import { type Timeline, timelineOf } from '../../charts/replay-chart.ts';
import { openMatch } from '../../core/match.ts';
import { GAMES } from '../../games/registry.ts';
import { changeSelection } from '../../scene/selection.ts';
import { addPuzzleProgress } from '../../storage/puzzles.ts';
import { useKept } from '../../ui/hooks.ts';
import { useReplay } from '../table/recorded-table.tsx';
import type { LoadedPuzzle } from './load-puzzle.ts';
import type { Outcome } from './verdict.tsx';

/** Ends at the first result after `beat`, so that the table does not go on to the next deal. */
function untilResult(timeline: Timeline, beat: number): Timeline {
  const result = timeline.stops.find((stop) => stop.beat > beat && stop.kind === 'result');
  return result ? { ...timeline, beats: timeline.beats.slice(0, result.beat + 1) } : timeline;
}

/** The state of one visit to a puzzle. A right move is played out on the table, and a wrong one leaves the table as it is. */
export function useSolving({ puzzle, loaded, advisor }: LoadedPuzzle, services: Services) {
  const { record, id } = puzzle;
  const { engine } = GAMES[record.game];
  const { chart, resultEvent } = loaded.ui;
  const match = useMemo(() => openMatch(engine, record), [record]);
  const seat = match.view(null).toAct ?? 0;
  const start = match.beats.flat().length - 1;
  const timeline = timelineOf(match, resultEvent);
  const actor = useReplay(loaded, services, { chart, timeline, home: seat, viewpoint: seat, beat: start });

  // Kept through a reload, which would otherwise make a second try count as the first.
  const [isMissed, setMissed] = useKept('puzzle-missed', () => false);
  const [stage, setStage] = useState<'choosing' | 'shown' | 'judging' | 'failed' | Outcome>('choosing');

  function miss(): void {
    setMissed(true);
    addPuzzleProgress(record.game, { missed: [id] });
  }

  async function judge(moves: readonly string[]): Promise<Outcome> {
    const { made, isRight } = await attempt(puzzle, moves, runJob);
    if (!isRight) {
      miss();
      audio.play('slide');
      return { made, isRight, verdict: 'wrong', isUnlucky: false };
    }
    if (!isMissed) addPuzzleProgress(record.game, { solved: [id] });
    audio.play('turn');
    const played = timelineOf(openMatch(engine, { ...record, moves: [...record.moves, ...moves] }), resultEvent);
    actor?.send({ type: 'BRANCH', timeline: untilResult(played, start) });
    const events = played.beats.slice(start + 1).map(({ event }) => event);
    const isUnlucky = advisor.fortuneOf(made.facts, seat, [events]) === 'unlucky';
    return { made, isRight, verdict: isMissed ? 'found' : 'solved', isUnlucky };
  }

  function chooseAgain(next: 'choosing' | 'shown'): void {
    changeSelection({ selected: null });
    setStage(next);
  }

  return {
    actor,
    stage,
    legalMoves: match.legalMoves(match.view(seat)),
    play(...moves: string[]): void {
      setStage('judging');
      judge(moves).then(setStage, () => setStage('failed'));
    },
    tryAgain: () => chooseAgain('choosing'),
    showAnswer(): void {
      miss();
      chooseAgain('shown');
    },
  };
}
