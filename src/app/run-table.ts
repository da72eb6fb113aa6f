import { createActor } from 'xstate';
import type { Ports } from '../charts/ports.ts';
import { statusOf, type TableSnapshot } from '../charts/status.ts';
import type { TableEvent } from '../charts/table-setup.ts';
import { coachSeed } from '../core/coach.ts';
import type { MatchRecord } from '../core/record.ts';
import { store } from '../core/store.ts';
import { viewOf } from '../room/connection.ts';
import { knownRivals } from './known-rivals.ts';
import type { LoadedGame } from './load-game.ts';
import type { SessionListeners } from './session.ts';
import { runJob } from './worker/run-job.ts';

/** Puts a game's scene on the stage and its chart on a connection: the part of a session that is the same online. */
export function runTable(loaded: LoadedGame, ports: Omit<Ports, 'scene'>) {
  const { scene, closeScene } = loaded.openScene();
  const actor = createActor(loaded.ui.chart, { input: { ...ports, scene } });
  const latest = (): TableSnapshot => actor.getSnapshot();
  const status = store(statusOf(latest()));

  return {
    ui: loaded.ui,
    mine: ports.connection.mine,
    status,
    queue: () => latest().context.queue,
    send: (event: TableEvent) => actor.send(event),
    advise(record: MatchRecord) {
      const { views, shown, moveCount } = latest().context;
      const view = viewOf(views, shown.view.toAct);
      return runJob('advise', { view, seed: coachSeed(moveCount), rivals: knownRivals(record) });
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
    clearTable: () => scene.bare(),
    end(): void {
      actor.stop();
      closeScene();
    },
  };
}
