import './grades.css';
import { useCallback, useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { placeOf } from '../../app/journey.ts';
import { loadGame, type Services } from '../../app/load-game.ts';
import { keepMistakes } from '../../app/puzzles/own-mistakes.ts';
import type { ReplayRequest } from '../../app/screens.ts';
import { linkNameFonts } from '../../browser/name-fonts.ts';
import { beatAfter } from '../../charts/replay-chart.ts';
import type { Seat } from '../../core/rules.ts';
import { PAGES } from '../../games/pages.ts';
import type { Rect } from '../../scene/geometry.ts';
import { readSave } from '../../storage/saves.ts';
import { boxStyle } from '../../ui/control.tsx';
import { useWatch } from '../../ui/hooks.ts';
import { Lazy } from '../../ui/lazy.tsx';
import { useKept } from '../../ui/navigation.ts';
import { useStorage } from '../../ui/storage.ts';
import type { ScreenProps } from '../open-screen.tsx';
import { summaryArea, tableFrame } from './areas.ts';
import { useReplay } from './recorded-table.tsx';
import { Replay } from './replay.tsx';
import { placeIn, retryFrom, type Subject, subjectOf } from './subject.ts';
import { Summary, type SummaryProps } from './summary.tsx';
import { useReview } from './use-review.ts';

interface ReviewScreenProps extends ScreenProps {
  readonly replay: ReplayRequest;
  onReady(): void;
}

interface LoadedProps extends ReviewScreenProps {
  readonly subject: Subject;
  /** The same services, with only the table's part of the frame. */
  readonly tableServices: Services;
}

/** What both arrangements give to the summary. */
type Shared = Omit<SummaryProps, 'moveCount' | 'onSee' | 'onRetry'>;

function WithTable({ shared, area, ...props }: LoadedProps & { shared: Shared; area: Rect | null }) {
  const storage = useStorage();
  const { replay, subject, tableServices, commands } = props;
  const { state, seat } = shared;
  const review = typeof state === 'object' ? state : null;
  const [place, keepPlace] = useKept('review-place', () => replay.moveCount);
  const actor = useReplay(
    subject.loaded,
    tableServices,
    placeIn(subject, place, replay.review ? seat : replay.viewpoint),
  );
  const seek = (moveCount: number) => actor?.send({ type: 'SEEK', beat: beatAfter(subject.timeline, moveCount) });

  function see(moveCount: number): void {
    actor?.send({ type: 'LOOK', viewpoint: seat });
    seek(moveCount);
  }

  function changeSeat(chosen: Seat): void {
    shared.onSeat(chosen);
    actor?.send({ type: 'LOOK', viewpoint: chosen });
    seek(0);
  }

  function retry(moveCount: number, from: Seat): void {
    keepPlace(moveCount);
    commands.retry(retryFrom(storage, subject, moveCount, from));
  }

  // A table that still waits at the deal goes to the costliest choice, once that is known.
  useLayoutEffect(() => {
    const [costliest, snapshot] = [review?.costliest[0], actor?.getSnapshot()];
    const isUntouched = snapshot?.matches('still') && snapshot.context.beat === beatAfter(subject.timeline, 0);
    if (area && costliest && isUntouched) see(costliest.moveCount);
  }, [actor, review]);

  if (!actor) return null;
  const openReview = (moveCount: number) => commands.watch(replay.record, { ...replay, moveCount, review: 'summary' });
  return (
    <Replay
      actor={actor}
      subject={subject}
      services={tableServices}
      choices={review?.choices ?? []}
      onReview={replay.review ? undefined : openReview}
      onLeave={area ? undefined : commands.back}
      onRest={(moveCount) => moveCount !== place && keepPlace(moveCount)}
      onPlayOn={retry}
    >
      {(moveCount) =>
        area && (
          <div class={`review-side theme-${replay.record.game}`} style={boxStyle(area)}>
            <Summary
              {...shared}
              moveCount={moveCount}
              onSeat={changeSeat}
              onSee={see}
              onRetry={(at) => retry(at, seat)}
            />
          </div>
        )
      }
    </Replay>
  );
}

/** A wide screen has the summary beside the table. On a small one each is a step of its own, with Back between them. */
function Arranged(props: LoadedProps) {
  const storage = useStorage();
  const { replay, subject, services, commands, onReady } = props;
  const { record, viewpoint } = replay;
  const [seat, setSeat] = useKept('review-seat', () => (viewpoint === 'open' ? subject.home : viewpoint));
  const state = useReview(record, replay.review ? seat : null, subject.circumstances);
  const frame = useWatch(services.frame);
  const area = replay.review ? summaryArea(frame) : null;
  const shared: Shared = { subject, state, seat, pace: services.pace, onSeat: setSeat, onClose: commands.back };
  useLayoutEffect(onReady, []);
  // A match that the statistics do not count, such as a retry, is judged here for the first time.
  useEffect(() => {
    const isOwn = subject.mine.length === 1 && subject.mine[0] === seat;
    if (isOwn && state && typeof state === 'object') keepMistakes(storage, record, state);
  }, [state]);

  if (area || replay.review !== 'summary') return <WithTable {...props} shared={shared} area={area} />;
  return (
    <div class={`screen centred review-alone theme-${record.game}`}>
      <Summary
        {...shared}
        moveCount={null}
        onSee={(moveCount) => commands.watch(record, { ...replay, moveCount, viewpoint: seat, review: 'table' })}
        onRetry={(moveCount) => commands.retry(retryFrom(storage, subject, moveCount, seat))}
      />
    </div>
  );
}

/** A record's replay, and its review if that was asked for. */
export function ReviewScreen(props: ReviewScreenProps) {
  const storage = useStorage();
  const { replay, services } = props;
  const tableServices = useMemo(
    () => ({ ...services, frame: tableFrame(services.frame, replay.review !== undefined) }),
    [services],
  );
  useEffect(linkNameFonts, []);
  const load = useCallback(async () => {
    const { record, saveId } = replay;
    const save = saveId === undefined ? null : readSave(storage, saveId);
    const place = save ? placeOf(save) : undefined;
    return subjectOf(
      storage,
      replay,
      ...(await Promise.all([loadGame(tableServices, record, { place }), PAGES[record.game].advisor()])),
    );
  }, [tableServices]);
  return (
    <Lazy load={load} fillsScreen>
      {(subject) => <Arranged {...props} subject={subject} tableServices={tableServices} />}
    </Lazy>
  );
}
