import { sum } from '../core/lists.ts';
import type { RefusalCode } from '../protocol/refusals.ts';
import { DatabaseDown } from './database/database.ts';
import type { Notice } from './database/notices.ts';
import { SHARE_FOR_NEW_TABLES, SHARE_FOR_SOCKETS, socketBytes, tableBytes } from './memory.ts';
import type { Services } from './services.ts';
import { HostedTable, reportError } from './table/hosted-table.ts';

/** A log that cannot be opened is not read again for this long. */
const UNREADABLE_MS = 60_000;

const bytesOf = ({ logged }: HostedTable) => tableBytes(logged.length, logged.match?.live.moveCount ?? 0);

/** The tables that this process has open, and the timers that keep them in step with the database. */
export class Tables {
  /** All of this process's, at a table or not. */
  socketCount = 0;
  private readonly services: Services;
  private readonly open = new Map<string, HostedTable>();
  private readonly opening = new Map<string, Promise<HostedTable | RefusalCode>>();
  private readonly unreadable = new Map<string, RefusalCode>();
  private readonly timers: readonly NodeJS.Timeout[];
  /** Counted afresh at each tick. */
  private bytesInTables = 0;
  private isBeating = false;

  constructor(services: Services) {
    const { store, times, metrics } = services;
    this.services = services;
    store.notices.listen((notice) => this.takeNotice(notice));
    this.timers = [
      setInterval(() => this.tick(), times.tick),
      setInterval(() => this.heartbeat().catch((error) => reportError(services, undefined, error)), times.heartbeat),
    ];
    const total = (count: (table: HostedTable) => number) => () => sum([...this.open.values()].map(count));
    metrics.gauge('tables', () => this.open.size);
    metrics.gauge(
      'people',
      total(({ devices }) => devices.peopleCount),
    );
    metrics.gauge(
      'matches',
      total(({ logged }) => (logged.match?.turn ? 1 : 0)),
    );
    metrics.gauge('memory_ratio', () => this.memoryShare);
  }

  get memoryShare(): number {
    return (this.bytesInTables + socketBytes(this.socketCount)) / this.services.limits.memory;
  }

  get hasRoom(): boolean {
    return this.hasRoomBelow(SHARE_FOR_NEW_TABLES);
  }

  /** The table as the database has it now, or why it cannot be had. */
  async load(code: string): Promise<HostedTable | RefusalCode> {
    const known = this.open.get(code);
    if (known && !known.closedAs) {
      known.usedAt = performance.now();
      await known.catchUp();
      return known.closedAs ?? known;
    }
    const earlier = this.unreadable.get(code) ?? this.opening.get(code);
    if (earlier) return earlier;
    // A table that exists may take more than a new one, so that all which were open come back after a restart.
    if (!this.hasRoomBelow(SHARE_FOR_SOCKETS)) return 'server-full';
    const opening = this.openTable(code).finally(() => this.opening.delete(code));
    this.opening.set(code, opening);
    return opening;
  }

  /** Call it once no socket is left, so that nobody is told. */
  close(): void {
    for (const timer of this.timers) clearInterval(timer);
    for (const table of this.open.values()) table.close('unavailable');
  }

  private hasRoomBelow(share: number): boolean {
    return this.open.size + this.opening.size < this.services.limits.openTables && this.memoryShare < share;
  }

  private async openTable(code: string): Promise<HostedTable | RefusalCode> {
    try {
      const table = await HostedTable.open(code, this.services);
      if (!table) return 'no-table';
      if (table.closedAs) return this.noteUnreadable(code, table.closedAs);
      this.open.set(code, table);
      this.bytesInTables += bytesOf(table);
      return table;
    } catch (error) {
      if (error instanceof DatabaseDown) throw error;
      reportError(this.services, code, error);
      return this.noteUnreadable(code, 'damaged');
    }
  }

  private noteUnreadable(code: string, cause: RefusalCode): RefusalCode {
    this.unreadable.set(code, cause);
    setTimeout(() => this.unreadable.delete(code), UNREADABLE_MS).unref();
    return cause;
  }

  private catchUp(table: HostedTable | undefined): void {
    table?.catchUp().catch((error) => reportError(this.services, table.code, error));
  }

  private takeNotice(notice: Notice): void {
    if ('reaction' in notice) this.open.get(notice.code)?.devices.sendReaction(notice.reaction);
    else for (const code of notice.codes) this.catchUp(this.open.get(code));
  }

  private tick(): void {
    const { times, log } = this.services;
    // A table stays open long enough to write down that its last people have gone.
    const unusedSince = performance.now() - Math.max(times.away, times.recovery) - times.heartbeat;
    for (const table of this.open.values()) {
      if (table.devices.size === 0 && table.usedAt < unusedSince) table.close('unavailable');
      if (table.closedAs) this.open.delete(table.code);
      else void table.storeDueChanges();
    }
    const tables = [...this.open.values()];
    this.bytesInTables = sum(tables.map(bytesOf));
    if (this.memoryShare <= 1 || tables.length === 0) return;
    // Only matches of thousands of moves get this far. The log has it all, and its people try again.
    const largest = tables.reduce((first, second) => (bytesOf(second) > bytesOf(first) ? second : first));
    log.warn({ table: largest.code }, 'Memory is short, so the largest table must wait.');
    largest.close('server-full');
  }

  /** Finds the processes that are alive, the entries whose notice was lost, and the tables that have been deleted. */
  private async heartbeat(): Promise<void> {
    const { store, processes } = this.services;
    const tables = [...this.open.values()];
    if (tables.length === 0) return processes.forget();
    if (this.isBeating) return;
    this.isBeating = true;
    try {
      await processes.heartbeat();
      const lengths = await store.lengths(tables.map(({ code }) => code));
      for (const table of tables) {
        const length = lengths.get(table.code);
        if (length === undefined) {
          table.close('no-table');
          // Entries that were appended after the table was deleted go too.
          await store.delete(table.code);
        } else if (length > table.logged.length) this.catchUp(table);
      }
    } finally {
      this.isBeating = false;
    }
  }
}
