import { mirrorInHistory } from '../browser/history.ts';
import { INVITED } from '../browser/invitations.ts';
import { dismiss, notify } from '../browser/notices.ts';
import { currentScreen, MENU, type Navigation, type Place, type Places } from '../browser/places.ts';
import { isOneOf } from '../core/lists.ts';
import { openMatch } from '../core/match.ts';
import { withHabits } from '../core/players.ts';
import { type MatchRecord, newRecord, type Seating } from '../core/record.ts';
import { Refusal } from '../core/refusal.ts';
import type { GameId } from '../core/rules.ts';
import { PAGES } from '../games/pages.ts';
import { GAMES } from '../games/registry.ts';
import { readCode, readSeatCode } from '../protocol/codes.ts';
import {
  deleteSave,
  newSave,
  randomUint32,
  readSave,
  type Save,
  saveWith,
  setSaveAside,
  writeSave,
} from '../storage/saves.ts';
import { keepPass } from '../storage/seat-keys.ts';
import type { GameStorage } from '../storage/storage.ts';
import { withText } from '../text/messages.ts';
import { explainRefusal } from '../text/refusal.ts';
import type { PropsArgument } from '../ui/panels.ts';
import { type Destination, destinationOf, withoutDestination, withoutOutdatedOptions } from './address.ts';
import type { App } from './chart.ts';
import { dailySave, dayOf, noteSeenDeal, withSeenMark } from './daily.ts';
import { isJourneyDone, isLessonDue, journeySave, nextTable } from './journey.ts';
import {
  besideMenu,
  insteadOfScreen,
  insteadOfTable,
  isSameScreen,
  onward,
  type Placing,
  withKept,
  withoutScreen,
} from './navigation.ts';
import { orNotLoaded } from './not-loaded.ts';
import { onlineIndex, propsOf, type ReplayRequest, SCREEN_NAMES, type Screens } from './screens.ts';
import { seatsFor } from './tables.ts';

/** The notice that says what came of the last address or file. */
const OUTCOME = 'outcome';

/** What the screens can ask of the page. Each works out where that leads, and tells the page's chart. */
export function createCommands(storage: GameStorage, navigation: Navigation, app: App) {
  function go(screen: Omit<Place, 'kind'>, place: Placing, isRematch = false): void {
    dismiss(OUTCOME);
    app.send({ type: 'GO', places: place(navigation.get(), { kind: 'screen', ...screen }), isRematch });
  }

  const menu = () => go(MENU, () => [MENU]);

  function open(save: Save, place: Placing = onward, isRematch = false): void {
    writeSave(storage, withSeenMark(storage, save));
    go({ name: 'match', props: { id: save.id } }, place, isRematch);
  }

  /** Shows why some input was refused. Any other error is not the input's fault, and goes on up. */
  function refuse(error: unknown): void {
    if (!(error instanceof Refusal)) throw error;
    notify(OUTCOME, () => explainRefusal(error));
  }

  function goOnline(typed: string, place: Placing, isInvited = false): void {
    const seat = readSeatCode(typed);
    if (seat) keepPass(storage, seat.code, seat.pass);
    const code = seat?.code ?? readCode(typed) ?? typed;
    go(
      { name: 'online', props: { code }, address: `#table=${code}`, ...(isInvited && { kept: { [INVITED]: true } }) },
      place,
    );
  }

  function goOnStage(typed: string, place: Placing = onward): void {
    const code = readSeatCode(typed)?.code ?? readCode(typed) ?? typed;
    go({ name: 'online', props: { code, isStage: true }, address: `#stage=${code}` }, place);
  }

  /** Opens a save, unless its moves turn out to be damaged. */
  function resume(save: Save, place?: Placing): void {
    try {
      openMatch(GAMES[save.record.game].engine, save.record);
    } catch {
      setSaveAside(storage, save.id);
      menu();
      return;
    }
    open(save, place);
  }

  function playOn(record: MatchRecord, place?: Placing, toBeat?: number): void {
    const isBegun = record.moves.length > 0;
    const known = isBegun && toBeat === undefined ? saveWith(storage, record) : undefined;
    open(known ?? { ...newSave(record, isBegun ? 'retry' : 'table'), toBeat }, place);
  }

  function watch(record: MatchRecord, from: Partial<ReplayRequest> = {}, place: Placing = onward): void {
    if (from.isShared) noteSeenDeal(storage, record);
    const replay: ReplayRequest = { record, moveCount: 0, viewpoint: 'open', ...from };
    go({ name: 'replay', props: replay }, place);
  }

  function teach(game: GameId, place: Placing = insteadOfTable, { players, deal } = PAGES[game].lesson): void {
    const save = newSave(
      { ...newRecord(game, withHabits(seatsFor(storage, players)), randomUint32()), deal },
      'lesson',
    );
    open({ ...save, journeyTable: storage.settings.isTaught(game) ? undefined : 1 }, place);
  }

  /** The lesson stands for the journey's first table. */
  function playTable(game: GameId, number: number): void {
    if (number === 1 && !storage.settings.isTaught(game)) teach(game);
    else open(journeySave(storage, game, number));
  }

  /** Its code is fetched first, so a second press, or going elsewhere meanwhile, must deal nothing. */
  function playEvenMatch(game: GameId, place?: Placing, isRematch?: boolean): void {
    const from = navigation.get();
    orNotLoaded(import('./even-match.ts'))
      .then(({ evenMatchSave }) => from === navigation.get() && open(evenMatchSave(storage, game), place, isRematch))
      .catch((error: unknown) => app.send({ type: 'FAILED', error }));
  }

  const dealt = ({ game, seats, options }: Seating) => newSave(newRecord(game, seats, randomUint32(), options));

  function goTo(destination: Destination, place: Placing): void {
    if (destination.kind === 'menu') menu();
    else if (destination.kind === 'privacy')
      go(MENU, () => [MENU, { kind: 'panel', name: 'privacy', address: '#privacy' }]);
    else if (destination.kind === 'table') goOnline(destination.code, place, destination.isInvited);
    else if (destination.kind === 'stage') goOnStage(destination.code, place);
    else if (destination.kind === 'replay') watch(destination.record, { isShared: true }, place);
    else if (destination.isOpenTable && !storage.settings.isTaught(destination.record.game))
      teach(destination.record.game, place, PAGES[destination.record.game].lessonForThree);
    else playOn(destination.record, place, destination.toBeat);
  }

  /** Opens what an address names, as the place after those `before` it. A table writes its own, without any pass. */
  function followAddress(address: string, before: Places): void {
    try {
      goTo(destinationOf(storage, new URL(address), randomUint32), (_, screen) => [...before, { address, ...screen }]);
    } catch (error) {
      menu();
      refuse(error);
    }
  }

  /** Goes to where Back, Forward or a reload has come to. If that screen is gone, its address may still lead somewhere. */
  function returnTo(places: Places): void {
    const screen = currentScreen(places);
    const save = screen.name === 'match' ? readSave(storage, propsOf(places, 'match').id) : undefined;
    const here = currentScreen(navigation.get());
    if (isSameScreen(screen, here)) navigation.go(withKept(places, here));
    else if (save) resume(save, () => places);
    else if (save !== null && isOneOf(SCREEN_NAMES, screen.name)) go(screen, () => places);
    else if (screen.address) followAddress(new URL(screen.address, location.href).href, [MENU]);
    else menu();
  }

  /** Back is easily pressed by accident, and would cost a seat or a place in a cup. It opens a dialog that has a way out. */
  function followBrowser(places: Places): void {
    const page = app.getSnapshot();
    const { places: here, online } = page.context;
    const isSeated = page.hasTag('playing') && online.table?.client.table.get()?.me != null;
    const name = isSeated ? 'pause' : online.table?.hasCupAtStake() ? 'leaveTable' : null;
    if (name && onlineIndex(places) < 0) navigation.go([...here, { kind: 'panel', name }]);
    else returnTo(places);
  }

  /** Opens what the tab's history or its address names, and follows both from then on. */
  function followHistory(): void {
    const page = withoutDestination(new URL(location.href));
    const rewriteAddress = mirrorInHistory(navigation, {
      addressOf: ({ address = '' }) => withoutOutdatedOptions(new URL(address, page), storage.settings.get()),
      onArrival(stored, isFirst) {
        if (stored) followBrowser(stored);
        // Before a changed fragment lies the place that it was typed at. Before a first address, we put the menu.
        else followAddress(location.href, isFirst ? [MENU] : []);
      },
    });
    storage.settings.watch(rewriteAddress);
  }

  async function takeFile(file: Blob): Promise<void> {
    const { openFile } = await withText(import('./open-file.ts')).catch(() =>
      Promise.reject(new Refusal('unreadable')),
    );
    const opened = await openFile(storage, file);
    if ('imported' in opened) notify(OUTCOME, opened.describe);
    else playOn(opened.record);
  }

  return {
    followHistory,
    menu,
    /** Leaves the screen for the place that it was opened from. */
    back: () => returnTo(withoutScreen(navigation.get())),
    reopen: () => app.send({ type: 'REOPEN' }),
    show: <Name extends keyof Screens>(name: Name, ...[props]: PropsArgument<Screens[Name]>) =>
      go({ name, props }, onward),
    /** Like `show`, but Back passes over the screen that is up now. */
    showInstead: <Name extends keyof Screens>(name: Name, ...[props]: PropsArgument<Screens[Name]>) =>
      go({ name, props }, insteadOfScreen),
    resume,
    goOnline: (code: string, isInvited?: boolean) => goOnline(code, onward, isInvited),
    /** In place of a table whose code was wrong. */
    correctCode: (code: string) => goOnline(code, insteadOfScreen),
    goOnStage,
    watch,
    teach,
    retry: (record: MatchRecord) => open({ ...newSave(record, 'retry'), inherited: record.moves.length }),
    quickPlay: (game: GameId) =>
      isJourneyDone(storage, game)
        ? playEvenMatch(game)
        : playTable(game, isLessonDue(storage, game) ? 1 : nextTable(storage, game)),
    playTable,
    showMap: (game: GameId) => go({ name: 'journey', props: { game } }, besideMenu),
    /** From one match of the journey to another. */
    moveToTable: (game: GameId, number: number) => open(journeySave(storage, game, number), insteadOfTable, true),
    moveToEvenMatch: (game: GameId) => playEvenMatch(game, insteadOfTable, true),
    start: (table: Seating) => open(dealt(table), insteadOfScreen),
    rematch: (table: Seating) => open(dealt(table), insteadOfTable, true),
    daily: (game: GameId) => resume(dailySave(storage, game, dayOf(new Date()))),
    skipLesson({ id, record }: Save) {
      storage.settings.markTaught(record.game);
      open(journeySave(storage, record.game, nextTable(storage, record.game)), insteadOfScreen);
      deleteSave(storage, id);
    },
    openFile: (file: Blob) => takeFile(file).catch(refuse),
  };
}

export type Commands = ReturnType<typeof createCommands>;
