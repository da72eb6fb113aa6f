import { openMatch } from '../core/match.ts';
import type { SeatEntry } from '../core/players.ts';
import { type MatchRecord, newRecord } from '../core/record.ts';
import { Refusal } from '../core/refusal.ts';
import type { GameId } from '../core/rules.ts';
import { ENGINES } from '../games/engines.ts';
import { dismiss, notify } from '../platform/notices.ts';
import { newSave, randomUint32, readSave, type Save, setSaveAside, writeSave } from '../platform/saves.ts';
import { commonText } from '../text/common.ts';
import { closePanels } from '../ui/panels.ts';
import { destinationOf } from './address.ts';
import type { AppEvent } from './chart.ts';
import { tab } from './history.ts';

const REFUSAL = 'refusal';

/** What the screens can ask of the page. Each keeps the address and the tab's history in step with the chart. */
export function createCommands(send: (event: AppEvent) => void) {
  function leave(): void {
    closePanels();
    dismiss(REFUSAL);
  }

  function open(save: Save, type: 'OPEN' | 'REMATCH' = 'OPEN'): void {
    leave();
    tab.rememberMatch(save.id);
    send({ type, save: writeSave(save) });
  }

  function menu(): void {
    leave();
    tab.forgetDestination();
    send({ type: 'MENU' });
  }

  /** Shows why some input was refused. Any other error is not the input's fault, and goes on up. */
  function refuse(error: unknown): void {
    if (!(error instanceof Refusal)) throw error;
    notify(REFUSAL, () => error.explain(commonText().causes));
  }

  /** Opens a save, unless its moves turn out to be damaged. */
  function resume(save: Save): void {
    try {
      openMatch(ENGINES[save.record.game], save.record);
    } catch {
      setSaveAside(save.id);
      menu();
      return;
    }
    open(save);
  }

  function playOn(record: MatchRecord): void {
    open(newSave(record, record.moves.length > 0 ? 'retry' : 'table'));
  }

  function deal(game: GameId, seats: readonly SeatEntry[], type: 'OPEN' | 'REMATCH'): void {
    tab.forgetDestination();
    open(newSave(newRecord(game, seats, randomUint32())), type);
  }

  function followAddress(): void {
    const id = tab.matchId();
    const own = id === null ? null : readSave(id);
    if (own) {
      resume(own);
      return;
    }
    try {
      const destination = destinationOf(new URL(location.href), randomUint32);
      if (destination.kind === 'menu') menu();
      else playOn(destination.record);
    } catch (error) {
      menu();
      refuse(error);
    }
  }

  return {
    menu,
    resume,
    followAddress,
    setUp: (game: GameId) => send({ type: 'SET_UP', game }),
    start: (game: GameId, seats: readonly SeatEntry[]) => deal(game, seats, 'OPEN'),
    rematch: (game: GameId, seats: readonly SeatEntry[]) => deal(game, seats, 'REMATCH'),
  };
}

export type Commands = ReturnType<typeof createCommands>;
