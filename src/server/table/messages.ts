import { itemAt } from '../../core/lists.ts';
import { diff } from '../../protocol/diff.ts';
import type { MatchMessage, MovesMessage, OnStage, TableMessage } from '../../protocol/messages.ts';
import type { TableSeat } from '../../protocol/table.ts';
import type { Viewer } from '../../room/connection.ts';
import type { Times } from '../limits.ts';
import { cupState } from './cup.ts';
import { isWaiting } from './cup-seats.ts';
import { publicLobbyTimes } from './due-changes.ts';
import type { MovesEntry, StoredSeat } from './entries.ts';
import type { HostedMatch } from './hosted-match.ts';
import type { LoggedTable } from './logged-table.ts';
import { deputyOf, formerOf, hasStage, hostOf, isAway, isVacant, seatOf } from './seats.ts';
import { turnStart } from './turn.ts';

// The one filter: all that a device is sent of a table is made here, from open events and its own seat's views.

/** What the log does not tell. */
export interface TableFacts {
  readonly code: string;
  readonly times: Times;
  readonly isBotStuck: boolean;
}

const fromNow = ({ clock }: LoggedTable, time: number | null) => (time === null ? null : time - clock.now());

const clockIn = (table: LoggedTable) => fromNow(table, turnStart(table.setup, table.turn));

/** Built field by field, so that a new field of the setup cannot leak. */
export function tableMessage(
  table: LoggedTable,
  { code, times, isBotStuck }: TableFacts,
  holder: string,
): TableMessage {
  const { setup, match } = table;
  const winners = setup.isInLobby ? [] : (match?.winners ?? []);
  const { startsAt, offersBotsAt } = publicLobbyTimes(setup, times);
  const former = formerOf(setup, holder);
  const tableSeat = (seat: StoredSeat): TableSeat => ({
    id: seat.id,
    name: seat.name,
    face: seat.face,
    player: seat.player,
    isVacant: isVacant(seat),
    isAway: isAway(seat),
    standIn: setup.isInLobby ? null : seat.standIn,
    isUndecided: seat.isUndecided === true,
    experience: seat.experience ?? null,
    wins: seat.wins + (winners.includes(setup.seats.indexOf(seat)) ? 1 : 0),
  });
  return {
    code,
    kind: setup.kind,
    game: setup.game,
    phase: setup.isInLobby ? 'lobby' : match?.live.toAct === null ? 'over' : 'playing',
    seats: setup.seats.filter((seat) => !isWaiting(seat)).map(tableSeat),
    waiting: setup.seats.filter(isWaiting).map((seat) => ({ ...tableSeat(seat), isLate: seat.waits === 'late' })),
    cup: cupState(setup),
    me: seatOf(setup, holder)?.id ?? null,
    unseated: former?.why ?? null,
    formerly: former?.why === 'left' ? { name: former.name, face: former.face } : null,
    host: hostOf(setup)?.id ?? null,
    deputy: deputyOf(setup)?.id ?? null,
    keptOut: (setup.former ?? []).filter(({ why }) => why === 'removed').map(({ id, name }) => ({ id, name })),
    isLocked: setup.isLocked === true,
    watchers: Object.values(setup.watchers).reduce((total, count) => total + count, 0),
    hasStage: hasStage(setup),
    awaitedCue: table.awaitedCue,
    isPaused: setup.isPaused === true,
    lesson: setup.lesson ?? null,
    guesses: match?.guesses?.seenBy(table.guesserOf(holder)) ?? null,
    options: setup.options,
    houseRules: setup.houseRules ?? {},
    matchNumber: setup.matchNumber,
    isCalledOff: match?.isCalledOff === true,
    isCutShort: setup.isCutShort === true,
    isBotStuck,
    clockIn: clockIn(table),
    startsIn: fromNow(table, startsAt),
    offersBotsIn: fromNow(table, offersBotsAt),
  };
}

export function matchMessage({ number, seating, live, openRecord }: HostedMatch, viewer: Viewer): MatchMessage {
  return { number, ...seating, viewer, snapshot: live.snapshot([viewer]), record: openRecord };
}

/** For the entry that has just been applied. */
export function movesMessage(table: LoggedTable, match: HostedMatch, entry: MovesEntry, viewer: Viewer): MovesMessage {
  const { live } = match;
  return {
    from: live.moveCount - entry.moves.length,
    to: live.moveCount,
    beats: live.lastChanges(viewer).map(({ event, before, after }) => [event, diff(before, after)]),
    clockIn: clockIn(table) ?? undefined,
    record: match.openRecord ?? undefined,
  };
}

export function onStageMessage({ live }: HostedMatch, { seat }: MovesEntry): OnStage {
  const { type, standIns } = itemAt(live.lastBeats([]), 0).event;
  return { seat, eventType: type, ...(standIns && { standIns }) };
}
