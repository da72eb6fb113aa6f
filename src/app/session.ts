import { nextMove } from '../core/lesson.ts';
import { botSeed } from '../core/random.ts';
import { GAMES } from '../games/registry.ts';
import { viewOf } from '../room/connection.ts';
import { openLocalRoom } from '../room/local-connection.ts';
import { continues, mySeats, readSave, type Save, watchSave, writeSave } from '../storage/saves.ts';
import { finishMatch } from './finish-match.ts';
import { rivalWithHabit } from './journey.ts';
import { stepsLeft } from './lessons.ts';
import type { LoadedGame, Services } from './load-game.ts';
import { runTable, type Session, type SessionListeners } from './run-table.ts';
import { runJob } from './worker/run-job.ts';

/** A saved match, with a room in this tab. */
export function openSession(services: Services, loaded: LoadedGame, opened: Save): Session {
  const { storage } = services;
  const { game, seed } = opened.record;
  const { engine } = GAMES[game];
  const mine = mySeats(opened);
  const { resultEvent } = loaded.ui;
  let listeners: SessionListeners | null = null;
  let save = opened;

  const adoptIfAhead = (stored: Save | null) => {
    if (stored && !continues(save.record, stored.record)) listeners?.onOvertaken();
  };

  function updateSave(change: Partial<Save>): void {
    save = { ...save, ...change };
    const standing = writeSave(storage, save);
    if (continues(save.record, standing.record)) {
      save = standing;
      if (save.over) finishMatch(storage, save);
    }
    // Not in the middle of the chart's own step.
    queueMicrotask(() => adoptIfAhead(standing));
  }

  const { room, connection } = openLocalRoom({
    engine,
    record: opened.record,
    mine,
    unreadResult: opened.unread ? resultEvent : undefined,
    askBot: async ({ seat, level, view, moveCount }) =>
      nextMove(stepsLeft(save)) ??
      runJob('move', { level, rival: rivalWithHabit(save.record, seat), view, seed: botSeed(seed, moveCount) }),
    save({ moves, events, isOver }) {
      if (save.origin === 'lesson') storage.settings.markTaught(game);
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
  const table = runTable(storage, loaded, { connection, rules: engine, pace: services.pace, onResultRead });
  const unwatch = watchSave(storage, save.id, () => adoptIfAhead(readSave(storage, save.id)));

  return {
    ...table,
    wasOver: room.toAct === null,
    latestView: () => viewOf(room.snapshot([null]).views, null),
    save: () => save,
    advise() {
      updateSave({ hinted: true });
      return table.advise();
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
