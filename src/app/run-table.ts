import { createActor } from 'xstate';
import type { Expression } from '../art/cast/expressions.ts';
import type { Ports, ScenePort } from '../charts/ports.ts';
import { statusOf, type TableSnapshot, type TableStatus } from '../charts/status.ts';
import { landed } from '../charts/table-context.ts';
import type { TableEvent } from '../charts/table-setup.ts';
import { type Advice, coachSeed } from '../core/coach.ts';
import type { SeatEntry } from '../core/players.ts';
import type { GameView, Seat } from '../core/rules.ts';
import { store, type Watchable } from '../core/store.ts';
import type { GameUi } from '../games/game-ui.ts';
import type { GameHand } from '../games/hands.ts';
import { viewOf } from '../room/connection.ts';
import type { TableScene } from '../scene/table-scene.ts';
import type { Save } from '../storage/saves.ts';
import type { GameStorage } from '../storage/storage.ts';
import { knownRivals } from './known-rivals.ts';
import { runJob } from './worker/run-job.ts';

export interface SessionListeners {
  onOver(): void;
  onError(error: unknown): void;
  /** The match must be opened again: another tab has played it further, or it is due another layout. */
  onOvertaken(): void;
}

/** A game's scene on the stage and its chart on a connection, for a match or a puzzle. */
export interface TableSession {
  readonly ui: GameUi;
  readonly status: Watchable<TableStatus>;
  readonly seats: readonly SeatEntry[];
  /** The seats that are played from this device. */
  readonly mine: readonly Seat[];
  send(event: TableEvent): void;
  /** Starts the chart. */
  begin(listeners: SessionListeners): void;
  end(): void;
}

/** A match on the stage, local or online. */
export interface Session extends TableSession {
  /** Only on a phone beside a stage, where `ui` has its layout and HUD. */
  readonly hand?: GameHand;
  /** The match had ended before it was opened here. */
  readonly wasOver: boolean;
  /** The table after the last move made, as anyone may see it. `status` may not have shown that yet. */
  latestView(): GameView;
  /** The match as it is stored. An online match has no save until its end, since only the server knows its cards. */
  save(): Save | null;
  /** The coach's advice, from the view of the person who is to move. */
  advise(): Promise<Advice<unknown>>;
  /** Bakes the table as it opens, and as its first event leaves it. Call it before `begin`. */
  bakeAhead(signal: AbortSignal): Promise<void>;
  /** Has a seat's character act a feeling for that long. */
  express(seat: Seat, expression: Expression, milliseconds: number): void;
  /** Leaves only the scenery, behind the results. */
  clearTable(): void;
}

export type RunnableScene = ScenePort & Pick<TableScene, 'bakeAhead' | 'bare' | 'express'>;

/** All that running a table needs of a loaded game. */
export interface RunnableGame {
  readonly ui: GameUi;
  openScene(): { readonly scene: RunnableScene; closeScene(): void };
}

/** The part of a session that is the same on any connection. */
export function runTable(storage: GameStorage, loaded: RunnableGame, ports: Omit<Ports, 'scene'>) {
  const { seats, mine } = ports.connection;
  const { scene, closeScene } = loaded.openScene();
  const actor = createActor(loaded.ui.chart, { input: { ...ports, scene } });
  const latest = (): TableSnapshot => actor.getSnapshot();
  const status = store(statusOf(latest()));

  return {
    ui: loaded.ui,
    seats,
    mine,
    status,
    queue: () => latest().context.queue,
    send: (event: TableEvent) => actor.send(event),
    advise() {
      const { views, shown, moveCount } = latest().context;
      const view = viewOf(views, shown.view.toAct);
      return runJob('advise', {
        view,
        seed: coachSeed(moveCount),
        rivals: knownRivals(storage, { game: view.game, seats }),
      });
    },
    bakeAhead(signal: AbortSignal) {
      const { context } = latest();
      const next = context.queue.length > 0 ? [landed(context).shown] : [];
      return scene.bakeAhead([context.shown, ...next], signal);
    },
    begin({ onOver, onError }: SessionListeners): void {
      function follow(snapshot: TableSnapshot): void {
        status.set(statusOf(snapshot));
        if (snapshot.hasTag('over')) onOver();
        if (snapshot.hasTag('failed')) onError(snapshot.context.error);
      }
      actor.subscribe({ next: follow, error: onError });
      actor.start();
    },
    express: (seat: Seat, expression: Expression, milliseconds: number) =>
      scene.express(seat, expression, milliseconds),
    clearTable: () => scene.bare(),
    end(): void {
      actor.stop();
      closeScene();
    },
  };
}
