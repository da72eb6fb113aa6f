import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Services } from '../../app/load-game.ts';
import type { Choice } from '../../app/review/review-match.ts';
import { beatAfter, type ReplayActor, stopIndexAt } from '../../charts/replay-chart.ts';
import { itemAt } from '../../core/lists.ts';
import type { Seat } from '../../core/rules.ts';
import { useSnapshot, useWatch } from '../../ui/hooks.ts';
import { lineOn } from './choice-words.ts';
import { RecordedTable } from './recorded-table.tsx';
import { ReplayBar } from './replay-bar.tsx';
import { ReplayTools } from './replay-tools.tsx';
import { profilesAt } from './stand-ins.ts';
import type { Subject } from './subject.ts';

/** The replay must rest this long before its place is noted, since Safari limits how often history may be written. */
const SETTLE_MS = 400;

interface ReplayProps {
  readonly actor: ReplayActor;
  readonly subject: Subject;
  readonly services: Services;
  readonly choices: readonly Choice[];
  readonly onReview: ((moveCount: number) => void) | undefined;
  readonly onLeave: (() => void) | undefined;
  onRest(moveCount: number): void;
  onPlayOn(moveCount: number, seat: Seat): void;
  /** What lies beside the table, and follows it. */
  children(moveCount: number): ComponentChildren;
}

/** The table with its bar. Before a choice that was judged, it says what was played and what was better. */
export function Replay({
  actor,
  subject,
  services,
  choices,
  onReview,
  onLeave,
  onRest,
  onPlayOn,
  children,
}: ReplayProps) {
  const snapshot = useSnapshot(actor);
  const { timeline, beat, viewpoint, home } = snapshot.context;
  const { moveCount } = itemAt(timeline.stops, stopIndexAt(timeline, beat));
  const isStill = snapshot.matches('still');
  const choice =
    isStill && beat === beatAfter(timeline, moveCount) && choices.find((each) => each.moveCount === moveCount);
  const guidance = choice ? { line: lineOn(choice, subject.advisor), moves: [], isLesson: false } : null;
  const profiles = profilesAt(subject, moveCount);

  useEffect(() => {
    const timer = isStill ? setTimeout(onRest, SETTLE_MS, moveCount) : undefined;
    return () => clearTimeout(timer);
  }, [moveCount, isStill]);

  return (
    <>
      <RecordedTable actor={actor} ui={subject.loaded.ui} services={services} profiles={profiles} guidance={guidance}>
        {({ tools }) => (
          <ReplayTools
            rect={tools}
            profiles={subject.profiles()}
            viewpoint={viewpoint}
            onLook={(chosen) => actor.send({ type: 'LOOK', viewpoint: chosen })}
            onReview={onReview && (() => onReview(moveCount))}
            onLeave={onLeave}
          />
        )}
      </RecordedTable>
      <ReplayBar
        actor={actor}
        choices={choices}
        above={useWatch(services.frame).safe}
        onPlayOn={(from) => onPlayOn(from, viewpoint === 'open' || subject.mine.length > 0 ? home : viewpoint)}
      />
      {children(moveCount)}
    </>
  );
}
