import { MIN_PLAYERS } from '../../core/checks.ts';
import type { Times } from '../limits.ts';
import type { Setup, StoredSeat } from './entries.ts';
import { advanceLesson } from './lesson.ts';
import { returnToLobby } from './match-commands.ts';
import {
  hasLeft,
  hasStage,
  isAway,
  isDealtIn,
  isPresent,
  isVacant,
  keepSeats,
  maxSeats,
  started,
  withSeat,
} from './seats.ts';
import { type Turn, turnStart } from './turn.ts';

// What changes at a table because time passes, or because people come and go. Every process that has the table open
// works this out, and the log's key lets one of them write it.

/** What this process knows of the devices that are connected to it. */
export interface Presence {
  isHere(holder: string): boolean;
  /** Whether the holder has connected since due changes were last worked out. */
  hasArrived(holder: string): boolean;
  /** When the holder's last socket closed, or 0. */
  leftAt(holder: string): number;
  watcherCount(): number;
  /** When a stage was last connected: Infinity while one is, and 0 if none has been. */
  stageSeenAt(): number;
}

export interface DueContext {
  readonly now: number;
  readonly times: Times;
  readonly processId: string;
  isAlive(processId: string): boolean;
  /** Just after a restart or trouble with the database, silence is not a person's fault. */
  readonly isRecovering: boolean;
  readonly presence: Presence;
  readonly turn: Turn | null;
  /** The match is not over, and a record holds no more moves. */
  readonly isCutShort: boolean;
  /** When the stage should have shown the last moves or its cue, if it has not. */
  readonly stageDueAt: number | null;
}

/** A move that was made as the clock ran out is still on its way. */
const CLOCK_LEEWAY_MS = 500;

/** When a public lobby starts by itself, or else from when it offers bots. */
export function publicLobbyTimes(setup: Setup, times: Times): { startsAt: number | null; offersBotsAt: number | null } {
  if (setup.kind !== 'public' || !setup.isInLobby) return { startsAt: null, offersBotsAt: null };
  const present = setup.seats.filter((seat) => isDealtIn(setup, seat)).length;
  const due = setup.gatheredAt + times.publicLobbyWait;
  if (present < MIN_PLAYERS) return { startsAt: null, offersBotsAt: due };
  const isFull = present === maxSeats(setup) && setup.matchNumber === 0;
  return { startsAt: isFull ? setup.gatheredAt : due, offersBotsAt: null };
}

export function startIfDue(setup: Setup, now: number, times: Times): Setup {
  if (!setup.isInLobby) return setup;
  if (setup.kind === 'fixed') return setup.seats.some(isVacant) || setup.isCutShort ? setup : started(setup);
  const { startsAt } = publicLobbyTimes(setup, times);
  return startsAt !== null && now >= startsAt ? started(setup) : setup;
}

function arrive(setup: Setup, seat: StoredSeat, hasConnected: boolean, { now, processId, isAlive }: DueContext): Setup {
  const wasCutOff = !setup.seats.some(({ via }) => via !== null && isAlive(via));
  // Someone who has left and goes on watching is not back merely because another process took this one for dead.
  const back = seat.standIn === 'away' || (hasLeft(seat) && hasConnected) ? { standIn: null, backAt: now } : {};
  return withSeat(wasCutOff ? { ...setup, resumedAt: now } : setup, seat.id, { via: processId, since: now, ...back });
}

function checkPresence(setup: Setup, seat: StoredSeat, context: DueContext): Setup {
  const { now, times, processId, presence, isAlive, isRecovering } = context;
  const { holder, via, since } = seat;
  if (holder === null) return setup;
  if (presence.isHere(holder)) {
    const hasConnected = presence.hasArrived(holder);
    // Two tabs on two processes must not take the seat from each other for ever.
    const isNews = via === null || ((via !== processId || hasLeft(seat)) && hasConnected);
    return isNews ? arrive(setup, seat, hasConnected, context) : setup;
  }
  if (isRecovering) return setup;
  if (via !== null) {
    const dueAt = hasLeft(seat) && via === processId ? 0 : Math.max(since, presence.leftAt(holder)) + times.away;
    const isGone = (via === processId || !isAlive(via)) && now >= dueAt;
    return isGone ? withSeat(setup, seat.id, { via: null, since: now }) : setup;
  }
  if (setup.kind === 'public' && setup.isInLobby) {
    return now >= since + times.standIn ? keepSeats(setup, ({ id }) => id !== seat.id) : setup;
  }
  const isOverdue =
    !setup.isPaused && setup.seats.some(isPresent) && now >= Math.max(since, setup.resumedAt) + times.standIn;
  return isOverdue && seat.standIn === null ? withSeat(setup, seat.id, { standIn: 'away' }) : setup;
}

function checkTurnClock(setup: Setup, { now, turn, isRecovering }: DueContext): Setup {
  const [startsAt, { turnSeconds }] = [turnStart(setup, turn), setup.options];
  const seat = turn && setup.seats[turn.seat];
  if (startsAt === null || turnSeconds === null || !seat || isRecovering) return setup;
  const endsAt = startsAt + turnSeconds * 1000 + CLOCK_LEEWAY_MS;
  return now < endsAt ? setup : withSeat(setup, seat.id, { standIn: isAway(seat) ? 'away' : 'time' });
}

function countWatchers(setup: Setup, { processId, presence, isAlive, isRecovering }: DueContext): Setup {
  const counts = Object.entries({ ...setup.watchers, [processId]: presence.watcherCount() });
  const kept = counts.filter(([id, count]) => count > 0 && (isRecovering || isAlive(id)));
  const isSame =
    kept.length === Object.keys(setup.watchers).length && kept.every(([id, n]) => setup.watchers[id] === n);
  return isSame ? setup : { ...setup, watchers: Object.fromEntries(kept) };
}

/** A stage that is reloaded is back before anyone is told that it has gone. */
function checkStages(setup: Setup, context: DueContext): Setup {
  const { now, times, processId, presence, isAlive, isRecovering, stageDueAt } = context;
  const { stagesVia: before = [] } = setup;
  const isHere = now < presence.stageSeenAt() + times.away;
  const stagesVia = before.filter((id) => isRecovering || (id === processId ? isHere : isAlive(id)));
  if (isHere && !stagesVia.includes(processId)) return { ...setup, stagesVia: [...stagesVia, processId] };
  if (stagesVia.length < before.length) {
    return { ...setup, stagesVia, isStageLate: (stagesVia.length > 0 && setup.isStageLate) || undefined };
  }
  if (stageDueAt === null) return setup.isInLobby && setup.isStageLate ? { ...setup, isStageLate: undefined } : setup;
  const isLate = hasStage(setup) && now > stageDueAt + times.stageLate && !isRecovering;
  return isLate ? { ...setup, isStageLate: true } : setup;
}

/** The same object means that nothing is due. */
export function withDueChanges(setup: Setup, context: DueContext): Setup {
  if (context.isCutShort && !setup.isInLobby) return { ...returnToLobby(setup, [], context.now), isCutShort: true };
  const seated = setup.seats.reduce((table, seat) => checkPresence(table, seat, context), setup);
  const table = checkStages(countWatchers(checkTurnClock(seated, context), context), context);
  return startIfDue(advanceLesson(table), context.now, context.times);
}
