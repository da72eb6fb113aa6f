import { useCallback } from 'preact/hooks';
import { ownLessonAt, upcomingGame } from '../../app/online/experience.ts';
import type { OnlineTable } from '../../app/online/online-table.ts';
import { loadRoomLesson } from '../../games/room-lesson-ui.ts';
import type { TableState } from '../../protocol/table.ts';
import { useWatch } from '../../ui/hooks.ts';
import { Lazy } from '../../ui/lazy.tsx';
import { LessonAlone } from './own-lesson.tsx';
import { PlayerLesson, StageLesson } from './shared-lesson.tsx';

/** The lesson that has this device's screen: the room's, or its person's own. */
export function LessonScreen({ online, table }: { online: OnlineTable; table: TableState }) {
  const [{ lesson }, own] = [table, ownLessonAt(useWatch(online.navigation), table)];
  const game = lesson?.game ?? upcomingGame(table);
  const load = useCallback(() => loadRoomLesson(game), [game]);
  return (
    <Lazy load={load} fillsScreen>
      {(ui) => {
        if (!lesson) return own && <LessonAlone {...{ ui, table, own }} />;
        if (online.isStage) return <StageLesson {...{ ui, table, lesson, online }} />;
        return <PlayerLesson {...{ ui, table, lesson, online }} />;
      }}
    </Lazy>
  );
}
