import { createPace } from '../../charts/pace.ts';
import { GAMES } from '../../games/registry.ts';
import type { RemoteMatch } from '../../online/remote-match.ts';
import type { Connection } from '../../room/connection.ts';
import type { Save } from '../../storage/saves.ts';
import { readSeatKey, writeSeatKey } from '../../storage/seat-keys.ts';
import { settings } from '../../storage/settings.ts';
import { loadGame, type Services } from '../load-game.ts';
import { runTable } from '../run-table.ts';
import type { Session } from '../session.ts';
import { keepFinished } from './keep-matches.ts';
import { keepUp } from './keep-up.ts';
import { onlineSave } from './online-save.ts';
import { announceRefusal, dismissRefusal } from './refusal.ts';
import { currentVisit } from './visit.ts';

/** A move that was not made is announced from here: by the time that its answer comes, the chart may have moved on. */
function announcingRefusals(match: RemoteMatch, signal: AbortSignal): Connection {
  return {
    seats: match.seats,
    mine: match.mine,
    waitsForTable: match.waitsForTable,
    snapshot: () => match.snapshot(),
    watch: (listener) => match.watch(listener),
    ready: () => match.ready(),
    async submit(...move) {
      dismissRefusal();
      const refusal = await match.submit(...move);
      if (refusal && !signal.aborted) announceRefusal(refusal);
      return refusal;
    },
  };
}

/** Loads the match of the table that is being visited. What it gives back puts that match on the stage. */
export async function prepareOnlineSession(services: Services): Promise<() => Session> {
  const visit = currentVisit();
  const match = visit?.client.match.get();
  if (!visit || !match) throw new Error('No online match is open.');
  const { client, code } = visit;
  // A pace of its own, which nothing holds: no dialog or hidden tab pauses the others.
  const pace = createPace(() => (document.hidden ? 'instant' : settings.get().speed));
  const loaded = await loadGame({ ...services, pace }, onlineSave(visit, match).record);

  return () => {
    let save: Save = onlineSave(visit, match);
    const connection = announcingRefusals(match, visit.signal);
    const table = runTable(loaded, { connection, rules: GAMES[match.game].engine, pace, onResultRead() {} });
    const follower = keepUp({
      connection: match,
      queue: table.queue,
      ownClockStart: () => (match.view.toAct === match.mine[0] ? client.table.get()?.clock?.startsAt : undefined),
      isHidden: () => document.hidden,
      send: table.send,
    });
    const stops = [follower.stop, client.table.watch(() => queueMicrotask(follower.check))];

    function keepIfOver(): void {
      if (visit && match?.record.get()) save = keepFinished(visit, match);
    }

    return {
      ...table,
      online: visit,
      wasOver: save.over,
      latestView: () => match.view,
      save: () => save,
      lessonTurn: () => null,
      advise() {
        writeSeatKey({ seatedAt: 0, ...readSeatKey(code), code, token: client.token, hintedMatch: match.number });
        return table.advise(save.record);
      },
      begin(listeners) {
        function openNextMatch(): void {
          const next = client.match.get();
          if (!visit || !match || !next || next === match) return;
          // A player who has no seat in the next match stays with their results.
          const isLeftOut = next.number > match.number && save.over && next.mine.length < match.mine.length;
          if (!isLeftOut) listeners.onOvertaken(onlineSave(visit, next));
        }
        stops.unshift(match.watch(keepIfOver), client.match.watch(openNextMatch));
        document.addEventListener('visibilitychange', follower.check);
        keepIfOver();
        table.begin(listeners);
        follower.check();
        queueMicrotask(openNextMatch);
      },
      end() {
        for (const stop of stops) stop();
        document.removeEventListener('visibilitychange', follower.check);
        table.end();
      },
    };
  };
}
