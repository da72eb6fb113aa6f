import { linkNameFonts } from '../../browser/name-fonts.ts';
import type { Navigation } from '../../browser/places.ts';
import { store, type Watchable } from '../../core/store.ts';
import type { TableClient } from '../../online/client.ts';
import { openTable } from '../../online/page-client.ts';
import type { RemoteMatch } from '../../online/remote-match.ts';
import { everyoneAt } from '../../protocol/table.ts';
import { forgetPass, forgetSeatKey, readPass, readSeatKey, writeSeatKey } from '../../storage/seat-keys.ts';
import type { GameStorage } from '../../storage/storage.ts';
import type { Services } from '../load-game.ts';
import type { Session } from '../run-table.ts';
import { onlineIndex, onlineProps } from '../screens.ts';
import { actReactions } from './act-reactions.ts';
import { callToTable } from './call-to-table.ts';
import { hasCupAtStake, isBetweenCupMatches } from './cup-stake.ts';
import { isInLesson, reportExperience } from './experience.ts';
import { keepAwake } from './keep-awake.ts';
import { keepMatches } from './keep-matches.ts';
import { watchPlay } from './news.ts';
import { loadOnlineSession } from './online-session.ts';
import { followLayout, type OwnLayout, preferredRole } from './own-layout.ts';
import { recoverStage } from './recover-stage.ts';
import { reportRoom } from './report-room.ts';
import { explainSeat } from './seat-notices.ts';
import { matchToShow } from './shown-match.ts';
import { keepStagePace, reportShown } from './stage.ts';
import { signalTurns } from './turn-signal.ts';

/** This tab's connection to an online table. */
export interface OpenTable {
  readonly code: string;
  readonly client: TableClient;
  /** This tab is a big screen for a room. It has no seat, and stores nothing. */
  readonly isStage: boolean;
  readonly layout: OwnLayout;
  readonly navigation: Navigation;
  readonly storage: GameStorage;
  /** Aborts when the table is closed. */
  readonly signal: AbortSignal;
}

/** What there is to show of a table. It passes through `connecting` from one match to the next. */
export type OnlineContent = 'connecting' | 'unreachable' | 'lobby' | 'match';

/** An open table, as the page's chart runs it. It lasts through lobbies, matches and reviews. */
export interface OnlineTable extends OpenTable {
  readonly content: Watchable<OnlineContent>;
  /** Loads the match that the content `match` stands for. What it gives back puts that match on the stage. */
  loadMatch(): Promise<() => Session>;
  /** Goes from a match's results to the lobby, or to the next match if that has begun. */
  leaveResults(): void;
  /** Whether to ask before Back leaves the results. */
  hasCupAtStake(): boolean;
  /** For a stage: says which cue it has on the screen, or null for none. */
  showCue(cue: string | null): void;
  /** Only a stage has it. It gets past an error without a press, and what it gives back calls that off. */
  readonly recover: ((reopen: () => void) => () => void) | undefined;
  close(): void;
}

/** How long a tab that has left keeps trying to say so, if its connection is down. */
const GOODBYE_MS = 60_000;
/** Kept with the table's place, so that a reload agrees. */
const RESULTS_LEFT = 'results-left';

/** The token is stored before any seat is taken with it, so that a reload at any moment finds the seat. */
function keepSeatKey({ code, client, storage }: OpenTable): void {
  let noted = '';
  function note(): void {
    const table = client.table.get();
    const seat = table ? everyoneAt(table).find(({ id }) => id === table.me) : undefined;
    const isDone = seat?.standIn === 'left' && table?.phase === 'over' && !isBetweenCupMatches(table);
    const isSeated = seat !== undefined && !isDone;
    const state = `${isSeated} ${table?.matchNumber}`;
    if (state === noted) return;
    noted = state;
    writeSeatKey(storage, {
      ...readSeatKey(storage, code),
      code,
      token: client.token,
      seatedAt: isSeated ? Date.now() : 0,
    });
  }
  client.table.watch(note);
  client.status.watch(
    (status) => status.state === 'failed' && status.cause === 'no-table' && forgetSeatKey(storage, code),
  );
}

/** Tells the table that its player has gone, so that nobody waits for them, and then disconnects. */
function sayGoodbye({ code, client, navigation }: OpenTable): void {
  if (client.table.get()?.me == null) {
    client.close();
    return;
  }
  const timer = setTimeout(disconnect, GOODBYE_MS);
  // A goodbye that is still waiting to be sent must not follow its player back to the table.
  const unwatch = navigation.watch((places) => {
    const next = onlineProps(places);
    if (next?.code === code && !next.isStage) disconnect();
  });
  function disconnect(): void {
    clearTimeout(timer);
    unwatch();
    client.close();
  }
  client.stepOut().then(disconnect);
}

export function openOnlineTable(services: Services, server: string, code: string, isStage: boolean): OnlineTable {
  const { navigation, storage } = services;
  const closed = new AbortController();
  const client = isStage
    ? openTable(server, code, undefined, 'stage')
    : openTable(server, code, readSeatKey(storage, code)?.token, preferredRole(services, code));
  const layout = followLayout(storage, code, client);
  const open = { code, client, isStage, layout, navigation, storage, signal: closed.signal };
  const content = store<OnlineContent>('connecting');
  let shown: RemoteMatch | null = null;
  let isLearning = false;
  const reporter = isStage ? reportShown(open, () => shown) : null;
  let resultsLeft = Number(navigation.get()[onlineIndex(navigation.get())]?.kept?.[RESULTS_LEFT] ?? 0);

  function update(): void {
    if (closed.signal.aborted) return;
    const table = client.table.get();
    // A browser that has a seat here has no use for a pass.
    if (table?.me != null && readPass(storage, code)) forgetPass(storage, code);
    const hasPass = !isStage && table?.me === null && readPass(storage, code) !== undefined;
    const before = shown;
    isLearning = isInLesson(open);
    // The room has cheered that podium already.
    if (isLearning && isStage && table) resultsLeft = table.matchNumber;
    shown = hasPass || isLearning ? null : matchToShow({ table, latest: client.match.get(), shown, resultsLeft });
    if (shown && shown !== before) content.set('connecting');
    if (shown) content.set('match');
    else if (hasPass || (table && table.phase !== 'playing')) content.set('lobby');
    else content.set(client.status.get().state === 'failed' ? 'unreachable' : 'connecting');
    reporter?.check();
  }

  const duties = isStage
    ? [keepStagePace]
    : [keepSeatKey, keepMatches, callToTable, signalTurns, explainSeat, reportExperience];
  for (const attach of [keepAwake, ...duties]) attach(open);
  linkNameFonts();
  reportRoom(open, services.invitations);
  watchPlay(client, update);
  client.status.watch(update);
  const unwatchPass = storage.changes.watch(update);
  const unwatchLesson = navigation.watch(() => isInLesson(open) !== isLearning && update());

  return {
    ...open,
    content,
    async loadMatch() {
      if (!shown) throw new Error('The table has no match to show.');
      const match = shown;
      const openSession = await loadOnlineSession(services, open, match);
      return () => {
        const session = actReactions(services, open, openSession());
        reporter?.follow(match, session.status);
        return session;
      };
    },
    leaveResults() {
      const table = client.table.get();
      if (table && table.phase !== 'playing') resultsLeft = table.matchNumber;
      navigation.keep(onlineIndex(navigation.get()), RESULTS_LEFT, resultsLeft);
      shown = null;
      update();
    },
    hasCupAtStake: () => hasCupAtStake(client.table.get()),
    showCue: (cue) => reporter?.showCue(cue),
    recover: isStage ? recoverStage(open) : undefined,
    close() {
      unwatchPass();
      unwatchLesson();
      closed.abort();
      sayGoodbye(open);
    },
  };
}
