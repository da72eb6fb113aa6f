import type { RemoteMatch } from '../../online/remote-match.ts';
import { readSave, type Save, writeSave } from '../../storage/saves.ts';
import { readSeatKey } from '../../storage/seat-keys.ts';
import { countAsLeft, forgetLeft } from '../../storage/statistics.ts';
import { finishMatch } from '../finish-match.ts';
import { watchPlay } from './news.ts';
import type { OpenTable } from './online-table.ts';
import { strangerName } from './stranger-name.ts';

const saveId = (code: string, match: RemoteMatch) => `online-${code}-${match.number}`;

/** Strangers' names are in this reader's language. */
export function seatsAt({ client }: OpenTable, { seats }: RemoteMatch) {
  return client.table.get()?.kind === 'public'
    ? seats.map((seat) => ({ ...seat, name: strangerName(seat.name) }))
    : seats;
}

/** Stores and counts a match, if it is over and this is no stage. Doing so again changes nothing. */
export function keepFinished(table: OpenTable, match: RemoteMatch): Save | null {
  const { storage } = table;
  const [id, record] = [saveId(table.code, match), match.record.get()];
  if (table.isStage || !record || match.view.toAct !== null) return null;
  const save =
    readSave(storage, id) ??
    writeSave(storage, {
      id,
      savedAt: Date.now(),
      over: true,
      origin: 'online',
      mine: [...match.mine],
      hinted: readSeatKey(storage, table.code)?.hintedMatch === match.number || undefined,
      record: { ...record, seats: seatsAt(table, match) },
    });
  finishMatch(storage, save);
  return save;
}

/** Keeps this browser's history true to the table's latest match, whichever screen is up. */
export function keepMatches(open: OpenTable): void {
  const { client, code, storage } = open;
  let noted = '';

  watchPlay(client, () => {
    const [table, match] = [client.table.get(), client.match.get()];
    if (!table || match?.number !== table.matchNumber) return;
    const [isMine, isOver] = [match.mine.length > 0, match.view.toAct === null];
    const state = [match.number, isMine, isOver, table.isCalledOff].join();
    if (state === noted) return;
    noted = state;
    const id = saveId(code, match);
    // The browser that a seat has moved to counts its match.
    const hasMoved = !isMine && table.unseated === 'moved' && !readSave(storage, id);
    if (table.isCalledOff || hasMoved) forgetLeft(storage, id, match);
    else if (isMine && isOver) keepFinished(open, match);
    else if (isMine) countAsLeft(storage, id, match);
  });
}
