import type { Socket } from 'socket.io';
import type { ClientMessages, ReactionMessage, ServerMessages, TableMessage } from '../../protocol/messages.ts';
import type { Times } from '../limits.ts';
import { movesSender, send } from '../packets.ts';
import { type Presence, publicLobbyTimes } from './due-changes.ts';
import type { MovesEntry, Setup } from './entries.ts';
import type { HostedMatch } from './hosted-match.ts';
import { deputyOf, formerOf, hostOf, isAway, isVacant, seatOf } from './seats.ts';
import { turnStart } from './turn.ts';

/** One connected device. */
export interface Device {
  readonly socket: Socket<ClientMessages, ServerMessages>;
  readonly holder: string;
  /** The request that the last moves sent to it have answered. */
  answered?: string | undefined;
}

/** One failure is put right too quickly to be worth a word. */
const BOT_FAILURES_TOLD = 2;

const fromNow = (time: number | null) => (time === null ? null : time - Date.now());

/** The devices that this process serves at one table, and all that they are sent. */
export class Devices implements Presence {
  /** For each device, the match that it has been sent, and the seat that it was seen from. */
  private readonly matchSent = new Map<Device, string>();
  private readonly arrivals = new Set<string>();
  private readonly departures = new Map<string, number>();
  private readonly code: string;
  private readonly times: Times;

  constructor(code: string, times: Times) {
    this.code = code;
    this.times = times;
  }

  get size(): number {
    return this.matchSent.size;
  }

  /** The devices of one holder. */
  countOf(holder: string): number {
    let count = 0;
    for (const device of this.matchSent.keys()) if (device.holder === holder) count++;
    return count;
  }

  add(device: Device, setup: Setup, match: HostedMatch | null): void {
    this.matchSent.set(device, '');
    this.arrivals.add(device.holder);
    this.sendTable(setup, match, [device]);
  }

  remove(device: Device, setup: Setup): void {
    this.matchSent.delete(device);
    if (seatOf(setup, device.holder)) this.departures.set(device.holder, Date.now());
  }

  isHere = (holder: string) => this.countOf(holder) > 0;
  hasArrived = (holder: string) => this.arrivals.has(holder);
  leftAt = (holder: string) => this.departures.get(holder) ?? 0;

  forgetArrivals(): void {
    if (this.arrivals.size > 0) this.arrivals.clear();
  }

  watcherCount(setup: Setup): number {
    let count = 0;
    for (const { holder } of this.matchSent.keys()) if (!seatOf(setup, holder)) count++;
    return count;
  }

  sendTable(setup: Setup, match: HostedMatch | null, devices: Iterable<Device> = this.matchSent.keys()): void {
    const table = this.tableMessage(setup, match);
    for (const device of devices) {
      const viewer = match?.viewerOf(device.holder) ?? null;
      const seen = `${match?.number} ${viewer}`;
      const isNew = match !== null && this.matchSent.get(device) !== seen;
      this.matchSent.set(device, seen);
      const me = seatOf(setup, device.holder)?.id ?? null;
      const unseated = formerOf(setup, device.holder)?.why ?? null;
      send(device.socket, 'table', { ...table, me, unseated }, isNew ? match.snapshotFor(viewer) : null);
    }
  }

  sendMoves(setup: Setup, match: HostedMatch, { seat, id }: MovesEntry): void {
    const sendTo = movesSender(match.lastMoves(fromNow(turnStart(setup, match.turn)) ?? undefined, id));
    for (const device of this.matchSent.keys()) {
      const viewer = match.viewerOf(device.holder);
      if (viewer === seat) device.answered = id;
      sendTo(device.socket, match.ownPatches(viewer));
    }
  }

  sendReaction(reaction: ReactionMessage): void {
    for (const { socket } of this.matchSent.keys()) send(socket, 'reaction', reaction);
  }

  sendGone(): void {
    for (const { socket } of this.matchSent.keys()) send(socket, 'gone');
  }

  /** Built field by field, so that a new field of the setup cannot leak. */
  private tableMessage(setup: Setup, match: HostedMatch | null): Omit<TableMessage, 'me' | 'unseated'> {
    const turn = match?.turn ?? null;
    const winners = setup.isInLobby ? [] : (match?.winners ?? []);
    const { startsAt, offersBotsAt } = publicLobbyTimes(setup, this.times);
    return {
      code: this.code,
      kind: setup.kind,
      game: setup.game,
      phase: setup.isInLobby ? 'lobby' : turn ? 'playing' : 'over',
      seats: setup.seats.map((seat, index) => ({
        id: seat.id,
        name: seat.name,
        face: seat.face,
        player: seat.player,
        isVacant: isVacant(seat),
        isAway: isAway(seat),
        standIn: setup.isInLobby ? null : seat.standIn,
        isUndecided: seat.isUndecided === true,
        wins: seat.wins + (winners.includes(index) ? 1 : 0),
      })),
      host: hostOf(setup)?.id ?? null,
      deputy: deputyOf(setup)?.id ?? null,
      keptOut: (setup.former ?? []).filter(({ why }) => why === 'removed').map(({ id, name }) => ({ id, name })),
      isLocked: setup.isLocked === true,
      watchers: Object.values(setup.watchers).reduce((total, count) => total + count, 0),
      options: setup.options,
      matchNumber: setup.matchNumber,
      isCalledOff: setup.isInLobby && match !== null && match.room.toAct !== null,
      isBotStuck: turn !== null && (match?.botFailures ?? 0) >= BOT_FAILURES_TOLD,
      clockIn: fromNow(turnStart(setup, turn)),
      startsIn: fromNow(startsAt),
      offersBotsIn: fromNow(offersBotsAt),
    };
  }
}
