import { onlineText } from '../../../generated/text/online.ts';
import { dismiss, notify } from '../../browser/notices.ts';
import type { TableState } from '../../protocol/table.ts';
import { readPass } from '../../storage/seat-keys.ts';
import { hasFreeSeat } from './free-seat.ts';
import type { OpenTable } from './online-table.ts';

const NOTICE = 'seat';
/** A big screen that only watches has nobody to dismiss a notice. */
const ADVICE_MS = 12_000;

/** Says that this browser's seat has moved. Someone who comes to a match without one is told how to fetch theirs, unless a cup offers them a place. */
export function explainSeat({ code, client, signal, storage }: OpenTable): void {
  let before: TableState | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  client.table.watch((table) => {
    if (!table || signal.aborted) return;
    const isLatecomer = !before && table.me === null && table.unseated === null && table.phase === 'playing';
    if (table.unseated === 'moved' && before?.unseated !== 'moved') {
      notify(NOTICE, () => onlineText().moving.moved);
    } else if (isLatecomer && table.kind === 'friends' && !hasFreeSeat(table) && !readPass(storage, code)) {
      notify(NOTICE, () => onlineText().moving.advice);
      timer = setTimeout(dismiss, ADVICE_MS, NOTICE);
    } else if (table.me !== null && before?.me === null) {
      dismiss(NOTICE);
    }
    before = table;
  });
  signal.addEventListener('abort', () => {
    clearTimeout(timer);
    dismiss(NOTICE);
  });
}
