import { dismiss, notify } from '../browser/notices.ts';
import { openMatch } from '../core/match.ts';
import type { SeatEntry } from '../core/players.ts';
import { type MatchRecord, newRecord } from '../core/record.ts';
import { Refusal } from '../core/refusal.ts';
import type { GameId } from '../core/rules.ts';
import { PAGES } from '../games/pages.ts';
import { GAMES } from '../games/registry.ts';
import { deleteSave, newSave, randomUint32, readSave, type Save, setSaveAside, writeSave } from '../storage/saves.ts';
import { isTaught, markTaught } from '../storage/settings.ts';
import { commonText } from '../text/en/common.ts';
import { closePanels, openPanel } from '../ui/panels.ts';
import { type Destination, destinationOf } from './address.ts';
import type { AppEvent, ReplayRequest } from './chart.ts';
import { dailySave, dayOf } from './daily.ts';
import { tab } from './history.ts';
import { openFile } from './open-file.ts';
import { QUICK_TABLE, seatsFor } from './tables.ts';

/** The notice that says what came of the last address or file. */
const OUTCOME = 'outcome';

/** What the screens can ask of the page. Each keeps the address and the tab's history in step with the chart. */
export function createCommands(send: (event: AppEvent) => void) {
  function leave(): void {
    closePanels();
    dismiss(OUTCOME);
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
    notify(OUTCOME, () => error.explain(commonText().causes));
  }

  /** Opens a save, unless its moves turn out to be damaged. */
  function resume(save: Save): void {
    try {
      openMatch(GAMES[save.record.game].engine, save.record);
    } catch {
      setSaveAside(save.id);
      menu();
      return;
    }
    open(save);
  }

  function playOn(record: MatchRecord, toBeat?: number): void {
    open({ ...newSave(record, record.moves.length > 0 ? 'retry' : 'table'), toBeat });
  }

  function watch(record: MatchRecord, from: Partial<ReplayRequest> = {}): void {
    leave();
    send({ type: 'WATCH', replay: { record, moveCount: 0, viewpoint: 'open', ...from } });
  }

  function teach(game: GameId): void {
    const { players, deal } = PAGES[game].lesson;
    open(newSave({ ...newRecord(game, seatsFor(players), randomUint32()), deal }, 'lesson'));
  }

  const dealt = (game: GameId, seats: readonly SeatEntry[]) => newSave(newRecord(game, seats, randomUint32()));

  function ownSave(): Save | null {
    const id = tab.matchId();
    return id === null ? null : readSave(id);
  }

  function goTo(destination: Destination): void {
    if (destination.kind === 'menu') menu();
    else if (destination.kind === 'replay') watch(destination.record, { isShared: true });
    else if (destination.isOpenTable && !isTaught(destination.record.game)) teach(destination.record.game);
    else playOn(destination.record, destination.toBeat);
  }

  function followAddress(): void {
    const own = ownSave();
    try {
      if (own) resume(own);
      else goTo(destinationOf(new URL(location.href), randomUint32));
    } catch (error) {
      menu();
      refuse(error);
    }
  }

  /** For a command that leaves behind whatever the address opened. */
  function afresh<Inputs extends unknown[]>(command: (...inputs: Inputs) => void) {
    return (...inputs: Inputs) => {
      tab.forgetDestination();
      command(...inputs);
    };
  }

  async function takeFile(file: Blob): Promise<void> {
    const opened = await openFile(file);
    if ('imported' in opened) notify(OUTCOME, () => commonText().imported(opened.imported));
    else afresh(() => (opened.isOver ? watch(opened.record) : playOn(opened.record)))();
  }

  return {
    menu,
    resume,
    watch,
    followAddress,
    teach: afresh(teach),
    retry: afresh((record: MatchRecord) => open({ ...newSave(record, 'retry'), inherited: record.moves.length })),
    setUp: (game: GameId) => send({ type: 'SET_UP', game }),
    quickPlay: afresh((game: GameId) => (isTaught(game) ? open(dealt(game, seatsFor(QUICK_TABLE))) : teach(game))),
    start: afresh((game: GameId, seats: readonly SeatEntry[]) => open(dealt(game, seats))),
    rematch: afresh((game: GameId, seats: readonly SeatEntry[]) => open(dealt(game, seats), 'REMATCH')),
    daily: afresh((game: GameId) => resume(dailySave(game, dayOf(new Date())))),
    skipLesson: afresh(({ id, record }: Save) => {
      markTaught(record.game);
      open(dealt(record.game, seatsFor(QUICK_TABLE)));
      deleteSave(id);
    }),
    /** Back to the results or the review that the replay was opened from, if it was. */
    leaveReplay({ note }: ReplayRequest) {
      const own = ownSave();
      if (!own) return menu();
      resume(own);
      if (note) openPanel('review');
    },
    openFile: (file: Blob) => takeFile(file).catch(refuse),
  };
}

export type Commands = ReturnType<typeof createCommands>;
