import { createPace } from '../../charts/pace.ts';
import { GAMES } from '../../games/registry.ts';
import { readSave, type Save, writeSave } from '../../storage/saves.ts';
import { readSeatKey, writeSeatKey } from '../../storage/seat-keys.ts';
import { settings } from '../../storage/settings.ts';
import { finishMatch } from '../finish-match.ts';
import { loadGame, type Services } from '../load-game.ts';
import { runTable } from '../run-table.ts';
import type { Session } from '../session.ts';
import { keepUp } from './keep-up.ts';
import { onlineSave } from './online-save.ts';
import { currentVisit } from './visit.ts';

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
    const table = runTable(loaded, { connection: match, rules: GAMES[match.game].engine, pace, onResultRead() {} });
    const follower = keepUp({
      connection: match,
      queue: table.queue,
      ownClockStart: () => (match.view.toAct === match.mine[0] ? client.table.get()?.clock?.startsAt : undefined),
      isHidden: () => document.hidden,
      send: table.send,
    });
    const stops = [follower.stop, client.table.watch(() => queueMicrotask(follower.check))];

    function keepIfOver(): void {
      if (match?.record.get() == null || !visit) return;
      save = readSave(save.id) ?? writeSave(onlineSave(visit, match));
      finishMatch(save);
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
          if (visit && next && next !== match) listeners.onOvertaken(onlineSave(visit, next));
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
