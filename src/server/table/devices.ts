import type { Socket } from 'socket.io';
import type { ClientMessages, ReactionMessage, ServerMessages } from '../../protocol/messages.ts';
import type { RefusalCode } from '../../protocol/refusals.ts';
import type { Presence } from './due-changes.ts';
import type { MovesEntry } from './entries.ts';
import type { LoggedTable } from './logged-table.ts';
import { matchMessage, movesMessage, type TableFacts, tableMessage } from './messages.ts';
import { seatOf } from './seats.ts';

/** One connected device. */
export interface Device {
  readonly socket: Socket<ClientMessages, ServerMessages>;
  readonly holder: string;
}

/** The devices that this process serves at one table. */
export class Devices implements Presence {
  /** For each device, the match that it has been sent, and the seat that it was seen from. */
  private readonly matchSent = new Map<Device, string>();
  private readonly arrivals = new Set<string>();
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

  /** One for each device. */
  get holders(): string[] {
    return [...this.matchSent.keys()].map(({ holder }) => holder);
  }

  countOf(holder: string): number {
    return this.holders.filter((each) => each === holder).length;
  }

  add(device: Device): void {
    this.matchSent.set(device, '');
    this.arrivals.add(device.holder);
    this.sendTable([device]);
  }

  remove(device: Device): void {
    this.matchSent.delete(device);
    if (seatOf(this.table.setup, device.holder)) this.departures.set(device.holder, this.table.clock.now());
  }

  isHere = (holder: string) => this.holders.includes(holder);
  hasArrived = (holder: string) => this.arrivals.has(holder);
  leftAt = (holder: string) => this.departures.get(holder) ?? 0;
  watcherCount = () => this.holders.filter((holder) => !seatOf(this.table.setup, holder)).length;

  forgetArrivals(): void {
    if (this.arrivals.size > 0) this.arrivals.clear();
  }

  sendTable(devices: Iterable<Device> = this.matchSent.keys()): void {
    const { table } = this;
    const { match } = table;
    for (const device of devices) {
      const viewer = match?.viewerOf(device.holder) ?? null;
      const seen = `${match?.number} ${viewer}`;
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
    for (const { socket, holder } of this.matchSent.keys()) {
      socket.emit('moves', movesMessage(table, match, entry, match.viewerOf(holder)));
    }
  }

  sendReaction(reaction: ReactionMessage): void {
    for (const { socket } of this.matchSent.keys()) socket.emit('reaction', reaction);
  }

  drop(cause: RefusalCode): void {
    for (const { socket } of this.matchSent.keys()) socket.emit('dropped', cause);
    this.matchSent.clear();
  }
}
