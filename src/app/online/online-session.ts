import { createPace } from '../../charts/pace.ts';
import { GAMES } from '../../games/registry.ts';
import type { RemoteMatch } from '../../online/remote-match.ts';
import type { Connection } from '../../room/connection.ts';
import { readSeatKey, writeSeatKey } from '../../storage/seat-keys.ts';
import { loadGame, type Services } from '../load-game.ts';
import { runTable, type Session } from '../run-table.ts';
import { keepFinished, seatsAt } from './keep-matches.ts';
import { keepUp } from './keep-up.ts';
import { loadHand } from './load-hand.ts';
import type { OpenTable } from './online-table.ts';
import { followsStage } from './own-layout.ts';
import { announceRefusal, dismissRefusal } from './refusal.ts';
import { switchLayout } from './switch-layout.ts';

/** A move that was not made is announced from here: by the time that its answer comes, the chart may have moved on. */
function connectionTo(open: OpenTable, match: RemoteMatch): Connection {
  return {
    seats: seatsAt(open, match),
    mine: match.mine,
    waitsForTable: match.waitsForTable,
    snapshot: () => match.snapshot(),
    watch: (listener) => match.watch(listener),
    ready: () => match.ready(),
    async submit(...move) {
      dismissRefusal();
      const refusal = await match.submit(...move);
      if (refusal && !open.signal.aborted) announceRefusal(refusal);
      return refusal;
    },
  };
}

/** What it gives back puts the match on the stage. */
export async function loadOnlineSession(
  services: Services,
  open: OpenTable,
  match: RemoteMatch,
): Promise<() => Session> {
  const { storage } = services;
  const { client, code } = open;
  // A pace of its own, which nothing holds: no dialog or hidden tab pauses the others.
  const pace = createPace(() => (document.hidden ? 'instant' : storage.settings.get().speed));
  const connection = connectionTo(open, match);
  const followLayout = switchLayout(open, match);
  const isSeatless = match.mine.length === 0;
  const asHand = open.layout.get() === 'hand' && !isSeatless ? await loadHand(match, connection.seats) : null;
  const loaded =
    asHand ?? (await loadGame({ ...services, pace }, { game: match.game, seats: connection.seats }, { isSeatless }));

  return () => {
    let save = keepFinished(open, match);
    const table = runTable(storage, loaded, { connection, rules: GAMES[match.game].engine, pace, onResultRead() {} });
    const follower = keepUp({
      connection: match,
      queue: table.queue,
      ownClockStart: () => (match.view.toAct === match.mine[0] ? client.table.get()?.clock?.startsAt : undefined),
      showsNothing: () => document.hidden || asHand !== null || followsStage(client),
      send: table.send,
    });
    const stops = [follower.stop, client.table.watch(() => queueMicrotask(follower.check))];

    /** No move is on offer in a pause, or while the stage shows one that was made for this seat. */
    function lockIfStopped(): void {
      const isOvertaken = client.onStage.get() !== null && match.view.toAct === match.mine[0];
      const isLocked = !isSeatless && (client.table.get()?.isPaused === true || isOvertaken);
      if (isLocked === table.status.get().isLocked) return;
      table.send({ type: 'LOCK', isLocked });
      if (isLocked) table.send({ type: 'UNDO' });
    }

    function keepIfOver(): void {
      save ??= keepFinished(open, match);
    }

    return {
      ...table,
      hand: asHand?.hand,
      wasOver: save !== null,
      latestView: () => match.view,
      save: () => save,
      advise() {
        writeSeatKey(storage, {
          seatedAt: 0,
          ...readSeatKey(storage, code),
          code,
          token: client.token,
          hintedMatch: match.number,
        });
        return table.advise();
      },
      begin(listeners) {
        stops.unshift(match.watch(keepIfOver));
        document.addEventListener('visibilitychange', follower.check);
        table.begin(listeners);
        follower.check();
        lockIfStopped();
        stops.push(client.table.watch(lockIfStopped), client.onStage.watch(lockIfStopped), match.watch(lockIfStopped));
        stops.push(followLayout(listeners.onOvertaken));
      },
      end() {
        for (const stop of stops) stop();
        document.removeEventListener('visibilitychange', follower.check);
        table.end();
      },
    };
  };
}
