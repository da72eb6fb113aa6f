import { createActor } from 'xstate';
import type { Appraisal } from '../core/coach.ts';
import { type LessonTurn, turnAfter } from '../core/lesson.ts';
import { type Match, openMatch } from '../core/match.ts';
import type { GameView } from '../core/rules.ts';
import { store, type Watchable } from '../core/store.ts';
import type { Ports } from '../flow/ports.ts';
import { statusOf, type TableSnapshot, type TableStatus } from '../flow/status.ts';
import type { TableEvent } from '../flow/table-setup.ts';
import { ENGINES } from '../games/engines.ts';
import type { GameKit } from '../games/kit.ts';
import { LESSONS } from '../games/lessons.ts';
import { continues, readSave, type Save, watchSave, writeSave } from '../platform/saves.ts';
import { markTaught } from '../platform/settings.ts';
import { countResult } from '../platform/statistics.ts';
import { think } from './brain/brain.ts';
import { coachSeed } from './review.ts';
import type { House, Venue } from './venue.ts';

/** A saved match on the stage, with its chart. */
export interface Sitting {
  readonly kit: GameKit;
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
  begin(listeners: SittingListeners): void;
  /** Leaves only the scenery, behind the results. */
  clearTable(): void;
  end(): void;
}

export interface SittingListeners {
  onOver(): void;
  onError(error: unknown): void;
  /** Another tab has played this match further. */
  onOvertaken(save: Save): void;
}

export function openSitting(house: House, venue: Venue, opened: Save): Sitting {
  const match: Match = openMatch(ENGINES[opened.record.game], opened.record);
  const { scene, strike } = venue.raiseScene();
  let listeners: SittingListeners | null = null;
  let save = opened;

  const lessonTurn = () => (save.origin === 'lesson' ? turnAfter(LESSONS[save.record.game], save.record.moves) : null);
  const adoptIfAhead = (stored: Save | null) => {
    if (stored && !continues(save.record, stored.record)) listeners?.onOvertaken(stored);
  };
  const ports: Ports = {
    match,
    table: scene,
    pace: house.pace,
    askBot: async (question) => lessonTurn()?.moves[0] ?? think('move', question),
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
  const actor = createActor(venue.kit.chart, { input: ports });
  const status = store(statusOf(actor.getSnapshot()));
  const unwatch = watchSave(save.id, () => adoptIfAhead(readSave(save.id)));

  function follow(snapshot: TableSnapshot): void {
    status.set(statusOf(snapshot));
    if (snapshot.hasTag('over')) listeners?.onOver();
    if (snapshot.hasTag('failed')) listeners?.onError(snapshot.context.error);
  }

  return {
    kit: venue.kit,
    status,
    wasOver: match.view(null).toAct === null,
    latestView: () => match.view(null),
    save: () => save,
    lessonTurn,
    advise: () => think('advise', { view: match.view(match.view(null).toAct), seed: coachSeed(match.moveCount()) }),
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
      strike();
    },
  };
}
