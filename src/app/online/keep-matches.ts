import type { RemoteMatch } from '../../online/remote-match.ts';
import { readSave, type Save, writeSave } from '../../storage/saves.ts';
import { countAsLeft, forgetLeft } from '../../storage/statistics.ts';
import { finishMatch } from '../finish-match.ts';
import { watchPlay } from './news.ts';
import { onlineSave } from './online-save.ts';
import type { Visit } from './visit.ts';

/** Stores and counts a match that is over. Doing so again changes nothing. */
export function keepFinished(visit: Visit, match: RemoteMatch): Save {
  const given = onlineSave(visit, match);
  const save = readSave(given.id) ?? writeSave(given);
  finishMatch(save);
  return save;
}

/** Keeps this browser's history true to the table's latest match, whichever screen is up. */
export function keepMatches(visit: Visit): void {
  const { client } = visit;
  let noted = '';

  watchPlay(client, () => {
    const [table, match] = [client.table.get(), client.match.get()];
    if (!table || match?.number !== table.matchNumber) return;
    const [isMine, isOver] = [match.mine.length > 0, match.record.get() !== null];
    const state = [match.number, isMine, isOver, table.isCalledOff].join();
    if (state === noted) return;
    noted = state;
    const save = onlineSave(visit, match);
    // The browser that a seat has moved to counts its match.
    const hasMoved = !isMine && table.unseated === 'moved' && !readSave(save.id);
    if (table.isCalledOff || hasMoved) forgetLeft(save);
    else if (isMine && isOver) keepFinished(visit, match);
    else if (isMine) countAsLeft(save);
  });
}
