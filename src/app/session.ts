import { createActor } from 'xstate';
import type { Ports } from '../charts/ports.ts';
import { statusOf, type TableSnapshot, type TableStatus } from '../charts/status.ts';
import type { TableEvent } from '../charts/table-setup.ts';
import type { Appraisal } from '../core/coach.ts';
import { type LessonTurn, turnAfter } from '../core/lesson.ts';
import { type Match, openMatch } from '../core/match.ts';
import type { GameView } from '../core/rules.ts';
import { store, type Watchable } from '../core/store.ts';
import type { GameUi } from '../games/game-ui.ts';
import { PAGES } from '../games/pages.ts';
import { GAMES } from '../games/registry.ts';
import { continues, readSave, type Save, watchSave, writeSave } from '../storage/saves.ts';
import { markTaught } from '../storage/settings.ts';
import { countResult } from '../storage/statistics.ts';
import type { LoadedGame, Services } from './load-game.ts';
import { coachSeed } from './review-match.ts';
import { runJob } from './worker/run-job.ts';

/** A saved match on the stage, with its chart. */
export interface Session {
  readonly ui: GameUi;
  readonly status: Watchable<TableStatus>;
  /** The match had ended before it was opened here. */
  readonly wasOver: boolean;
  /** The table after the last move made, as anyone may see it. `status` may not have shown that yet. */
  latestView(): GameView;
  /** The match as it stands now. */
  save(): Save;
  /** Null unless a lesson is under way. */
  lessonTurn(): LessonTurn | null;
  /** `master`'s advice, from the view of the person who is to move. */
  advise(): Promise<Appraisal<unknown>>;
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
  const match: Match = openMatch(GAMES[opened.record.game].engine, opened.record);
  const { scene, closeScene } = loaded.openScene();
  let listeners: SessionListeners | null = null;
  let save = opened;

  const lessonTurn = () =>
    save.origin === 'lesson' ? turnAfter(PAGES[save.record.game].lesson, save.record.moves) : null;
  const adoptIfAhead = (stored: Save | null) => {
    if (stored && !continues(save.record, stored.record)) listeners?.onOvertaken(stored);
  };
  const ports: Ports = {
    match,
    table: scene,
    pace: services.pace,
    askBot: async (question) => lessonTurn()?.moves[0] ?? runJob('move', question),
    save(record) {
      const { toAct, winners } = match.view(null);
      const hasMoved = record.moves.length > save.record.moves.length;
      save = { ...save, record, savedAt: hasMoved ? Date.now() : save.savedAt, over: toAct === null };
      if (hasMoved && save.origin === 'lesson') markTaught(record.game);
      const standing = writeSave(save);
      if (standing === save && save.over) countResult(save, winners);
      // Not in the middle of the chart's own step.
      queueMicrotask(() => adoptIfAhead(standing));
    },
  };
  const actor = createActor(loaded.ui.chart, { input: ports });
  const status = store(statusOf(actor.getSnapshot()));
  const unwatch = watchSave(save.id, () => adoptIfAhead(readSave(save.id)));

  function follow(snapshot: TableSnapshot): void {
    status.set(statusOf(snapshot));
    if (snapshot.hasTag('over')) listeners?.onOver();
    if (snapshot.hasTag('failed')) listeners?.onError(snapshot.context.error);
  }

  return {
    ui: loaded.ui,
    status,
    wasOver: match.view(null).toAct === null,
    latestView: () => match.view(null),
    save: () => save,
    lessonTurn,
    advise: () => runJob('advise', { view: match.view(match.view(null).toAct), seed: coachSeed(match.moveCount()) }),
    send: (event) => actor.send(event),
    begin(given) {
      listeners = given;
      ports.save(match.record());
      actor.subscribe({ next: follow, error: given.onError });
      actor.start();
    },
    clearTable: () => scene.bare(),
    end() {
      listeners = null;
      unwatch();
      actor.stop();
      closeScene();
    },
  };
}
