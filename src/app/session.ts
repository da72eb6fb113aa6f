import type { TableStatus } from '../charts/status.ts';
import type { TableEvent } from '../charts/table-setup.ts';
import type { Advice } from '../core/coach.ts';
import { type LessonTurn, turnAfter } from '../core/lesson.ts';
import { botSeed } from '../core/random.ts';
import type { GameView, Seat } from '../core/rules.ts';
import type { Watchable } from '../core/store.ts';
import type { GameUi } from '../games/game-ui.ts';
import { PAGES } from '../games/pages.ts';
import { GAMES } from '../games/registry.ts';
import { viewOf } from '../room/connection.ts';
import { openLocalRoom } from '../room/local-connection.ts';
import { continues, mySeats, readSave, type Save, watchSave, writeSave } from '../storage/saves.ts';
import { markTaught } from '../storage/settings.ts';
import { finishMatch } from './finish-match.ts';
import { rivalWithHabit } from './journey.ts';
import type { LoadedGame, Services } from './load-game.ts';
import type { Visit } from './online/visit.ts';
import { runTable } from './run-table.ts';
import { runJob } from './worker/run-job.ts';

/** A saved match on the stage, with its chart. */
export interface Session {
  readonly ui: GameUi;
  readonly status: Watchable<TableStatus>;
  /** The seats that are played from this device. */
  readonly mine: readonly Seat[];
  /** The online table that the match is played at, if any. Until its end, `save` then holds only the seats. */
  readonly online?: Visit;
  /** The match had ended before it was opened here. */
  readonly wasOver: boolean;
  /** The table after the last move made, as anyone may see it. `status` may not have shown that yet. */
  latestView(): GameView;
  /** The match as it stands now. */
  save(): Save;
  /** Null unless a lesson is under way. */
  lessonTurn(): LessonTurn | null;
  /** The coach's advice, from the view of the person who is to move. */
  advise(): Promise<Advice<unknown>>;
  send(event: TableEvent): void;
  /** Starts the chart. */
  begin(listeners: SessionListeners): void;
  /** Leaves only the scenery, behind the results. */
  clearTable(): void;
  end(): void;
}

export interface SessionListeners {
  onOver(): void;
  onError(error: unknown): void;
  /** Another tab has played this match further. */
  onOvertaken(save: Save): void;
}

export function openSession(services: Services, loaded: LoadedGame, opened: Save): Session {
  const { game, seed } = opened.record;
  const { engine } = GAMES[game];
  const mine = mySeats(opened);
  const { resultEvent } = loaded.ui;
  let listeners: SessionListeners | null = null;
  let save = opened;

  const lessonTurn = () => (save.origin === 'lesson' ? turnAfter(PAGES[game].lesson, save.record.moves) : null);
  const adoptIfAhead = (stored: Save | null) => {
    if (stored && !continues(save.record, stored.record)) listeners?.onOvertaken(stored);
  };

  function updateSave(change: Partial<Save>): void {
    save = { ...save, ...change };
    const standing = writeSave(save);
    if (standing === save && save.over) finishMatch(save);
    // Not in the middle of the chart's own step.
    queueMicrotask(() => adoptIfAhead(standing));
  }

  const { room, connection } = openLocalRoom({
    engine,
    record: opened.record,
    mine,
    unreadResult: opened.unread ? resultEvent : undefined,
    askBot: async ({ seat, level, view, moveCount }) =>
      lessonTurn()?.moves[0] ??
      runJob('move', { level, rival: rivalWithHabit(save.record, seat), view, seed: botSeed(seed, moveCount) }),
    save({ moves, events, isOver }) {
      if (save.origin === 'lesson') markTaught(game);
      updateSave({
        record: { ...save.record, moves: [...save.record.moves, ...moves] },
        savedAt: Date.now(),
        over: isOver,
        unread: (mine.length > 0 && events.some(({ type }) => type === resultEvent)) || undefined,
      });
    },
    unpaused: services.pace.released,
    onError: (error) => listeners?.onError(error),
  });
  const onResultRead = () => updateSave({ unread: undefined });
  const table = runTable(loaded, { connection, rules: engine, pace: services.pace, onResultRead });
  const unwatch = watchSave(save.id, () => adoptIfAhead(readSave(save.id)));

  return {
    ...table,
    wasOver: room.toAct === null,
    latestView: () => viewOf(room.snapshot([null]).views, null),
    save: () => save,
    lessonTurn,
    advise() {
      updateSave({ hinted: true });
      return table.advise(save.record);
    },
    begin(given) {
      listeners = given;
      updateSave({ over: room.toAct === null });
      table.begin(given);
      room.runBots();
    },
    end() {
      listeners = null;
      unwatch();
      room.close();
      table.end();
    },
  };
}
