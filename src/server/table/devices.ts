import type { Socket } from 'socket.io';
import { sum } from '../../core/lists.ts';
import type { ClientMessages, MovesMessage, ReactionMessage, ServerMessages } from '../../protocol/messages.ts';
import type { RefusalCode } from '../../protocol/refusals.ts';
import type { Role } from '../../protocol/table.ts';
import type { Viewer } from '../../room/connection.ts';
import type { Presence } from './due-changes.ts';
import type { MovesEntry } from './entries.ts';
import type { HostedMatch } from './hosted-match.ts';
import type { LoggedTable } from './logged-table.ts';
import { matchMessage, movesMessage, onStageMessage, type TableFacts, tableMessage } from './messages.ts';
import { seatOf } from './seats.ts';

/** One connected device. */
export interface Device {
  readonly socket: Socket<ClientMessages, ServerMessages>;
  readonly holder: string;
  role: Role;
}

const seenAs = (match: HostedMatch | null, viewer: Viewer) => `${match?.number} ${viewer}`;

/** The devices that this process serves at one table. */
export class Devices implements Presence {
  arrivalCount = 0;
  /** For each device, the match that it has been sent, and the seat that it was seen from. */
  private readonly matchSent = new Map<Device, string>();
  /** The hands that are owed news of the table, each with the moves that wait for the stage. */
  private readonly held = new Map<Device, MovesMessage[]>();
  private stageLeftAt = 0;
  /** How many devices each holder has here. A stage is not among them. */
  private readonly counts = new Map<string, number>();
  private stages = 0;
  /** Who has connected, each with the `arrivalCount` that they brought about. */
  private readonly arrivals = new Map<string, number>();
  private readonly departures = new Map<string, number>();
  private readonly table: LoggedTable;
  private readonly facts: () => TableFacts;

  constructor(table: LoggedTable, facts: () => TableFacts) {
    this.table = table;
    this.facts = facts;
  }

  get size(): number {
    return this.matchSent.size;
  }

  get peopleCount(): number {
    return this.counts.size;
  }

  countOf(holder: string): number {
    return this.counts.get(holder) ?? 0;
  }

  add(device: Device): void {
    this.matchSent.set(device, '');
    this.count(device, 1);
    this.arrivals.set(device.holder, ++this.arrivalCount);
    this.sendTable([device]);
  }

  remove(device: Device): void {
    if (this.matchSent.delete(device)) this.count(device, -1);
    this.held.delete(device);
    if (device.role === 'stage') this.stageLeftAt = this.table.clock.now();
    if (seatOf(this.table.setup, device.holder)) this.departures.set(device.holder, this.table.clock.now());
  }

  isHere = (holder: string) => this.counts.has(holder);
  hasArrived = (holder: string) => this.arrivals.has(holder);
  leftAt = (holder: string) => this.departures.get(holder) ?? 0;
  watcherCount = () =>
    this.size - this.stages - sum(this.table.setup.seats.map(({ holder }) => (holder ? this.countOf(holder) : 0)));
  stageSeenAt = () => (this.stages > 0 ? Infinity : this.stageLeftAt);

  /** Those who came later than that count are still news. */
  forgetArrivals(upTo: number): void {
    for (const [holder, number] of this.arrivals) if (number <= upTo) this.arrivals.delete(holder);
  }

  sendTable(devices: Iterable<Device> = this.matchSent.keys()): void {
    const { table } = this;
    const { match } = table;
    for (const device of devices) {
      if (this.holdBack(device)) continue;
      const viewer = match?.viewerOf(device.holder) ?? null;
      const seen = seenAs(match, viewer);
      const isNew = match !== null && this.matchSent.get(device) !== seen;
      this.matchSent.set(device, seen);
      const message = tableMessage(table, this.facts(), device.holder);
      device.socket.emit('table', message, isNew ? matchMessage(match, viewer) : null);
    }
  }

  sendMoves(entry: MovesEntry): void {
    const { table } = this;
    const { match } = table;
    if (!match) return;
    // All the watchers get the same message.
    const messages = new Map<Viewer, MovesMessage>();
    for (const [device, seen] of this.matchSent) {
      const viewer = match.viewerOf(device.holder);
      const waiting = this.holdBack(device);
      if (waiting) device.socket.emit('onStage', onStageMessage(match, entry));
      // A hand that is still to be sent the match gets these moves in its snapshot.
      if (seen !== seenAs(match, viewer)) continue;
      const message = messages.get(viewer) ?? movesMessage(table, match, entry, viewer);
      messages.set(viewer, message);
      if (waiting) waiting.push(message);
      else device.socket.emit('moves', message);
    }
  }

  /** Sends the hands the moves that the stage has shown, and all that they are owed once they need not wait for it. */
  release(): void {
    for (const [device, waiting] of this.held) {
      const isWaiting = this.mustWait(device);
      const shown = waiting.filter(({ to }) => !isWaiting || to <= this.table.shownOnStage);
      for (const message of waiting.splice(0, shown.length)) device.socket.emit('moves', message);
      if (isWaiting) continue;
      this.held.delete(device);
      this.sendTable([device]);
      device.socket.emit('onStage', null);
    }
  }

  sendReaction(reaction: ReactionMessage): void {
    for (const { socket } of this.matchSent.keys()) socket.emit('reaction', reaction);
  }

  drop(cause: RefusalCode): void {
    for (const { socket } of this.matchSent.keys()) socket.emit('dropped', cause);
    this.matchSent.clear();
    this.held.clear();
    this.counts.clear();
    this.stages = 0;
  }

  private count({ role, holder }: Device, change: 1 | -1): void {
    const count = this.countOf(holder) + change;
    if (role === 'stage') this.stages += change;
    else if (count > 0) this.counts.set(holder, count);
    else this.counts.delete(holder);
  }

  private mustWait({ role }: Device): boolean {
    return role === 'hand' && this.table.isAheadOfStage;
  }

  /** Where a device's moves wait, if it may be told nothing now. */
  private holdBack(device: Device): MovesMessage[] | undefined {
    if (this.mustWait(device) && !this.held.has(device)) this.held.set(device, []);
    return this.held.get(device);
  }
}
