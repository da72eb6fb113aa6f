import { setImmediate as nextTurn } from 'node:timers/promises';
import { MIN_PLAYERS } from '../core/checks.ts';
import type { GameId } from '../core/rules.ts';
import type { Answer, TableRequest } from '../protocol/messages.ts';
import { DatabaseDown, type Notice } from './database/table-store.ts';
import { causeOf, type Log } from './log.ts';
import { serialQueue } from './queue.ts';
import { newCode } from './secrets.ts';
import { applyCommand, maxSeats } from './table/commands.ts';
import { startIfDue } from './table/due-changes.ts';
import type { Setup } from './table/entries.ts';
import { dealMatch } from './table/hosted-match.ts';
import { HostedTable, type TableServices } from './table/hosted-table.ts';
import { addSeat, emptySetup } from './table/seats.ts';

type Services = Omit<TableServices, 'isAlive' | 'onError'> & { readonly log: Log };

/** The tables that this process has open, and the timers that keep them in step with the database. */
export class Tables {
  private readonly services: TableServices;
  private readonly log: Log;
  private readonly open = new Map<string, HostedTable>();
  private readonly findQueue = serialQueue();
  private readonly timers: readonly NodeJS.Timeout[];
  private aliveProcesses = new Set<string>();
  private isBeating = false;
  private isClosed = false;

  constructor({ log, ...services }: Services) {
    const { store, times, processId } = services;
    const isAlive = (id: string) => id === processId || this.aliveProcesses.has(id);
    this.services = { ...services, isAlive, onError: this.onError };
    this.log = log;
    store.onNotice((notice) => this.takeNotice(notice));
    this.timers = [
      setInterval(() => this.tick(), times.tick),
      setInterval(() => this.heartbeat().catch(this.onError), times.heartbeat),
      setInterval(() => this.sweep().catch(this.onError), times.sweep),
    ];
    this.sweep().catch(this.onError);
  }

  /** The store logs its own trouble. */
  readonly onError = (error: unknown): void => {
    if (!(error instanceof DatabaseDown) && !this.isClosed) this.log(`A table failed: ${causeOf(error)}`);
  };

  /** The table as the database has it now. */
  async load(code: string): Promise<HostedTable | 'no-table' | 'server-full'> {
    const { store, limits } = this.services;
    const known = this.open.get(code);
    if (known) {
      known.usedAt = Date.now();
      await known.catchUp();
      if (this.open.get(code) === known) return known;
    }
    const rows = await store.read(code, 0);
    const [first] = rows;
    if (first?.n !== 0 || !('setup' in first.entry)) return 'no-table';
    // Another request may have opened it meanwhile.
    if (this.open.has(code)) return this.load(code);
    if (this.open.size >= limits.openTables) return 'server-full';
    const table = new HostedTable(code, first.entry, rows, this.services);
    this.open.set(code, table);
    return table;
  }

  async make(holder: string, request: TableRequest & { readonly id: string }): Promise<Answer> {
    const { processId, limits } = this.services;
    if (this.open.size >= limits.openTables) return { refusal: 'server-full' };
    const { game } = request;
    const now = Date.now();
    if (request.type === 'find') return this.findQueue(() => this.find(holder, request));
    if (request.type === 'host') {
      const context = { holder, processId, now, turn: null, winners: [], hasOtherTab: false };
      const setup = applyCommand(emptySetup('friends', game, now), { ...request, type: 'sit' }, context);
      return typeof setup === 'string' ? { refusal: setup } : this.create(setup);
    }
    const setup = emptySetup('fixed', game, now);
    const { length } = request.seats;
    if (length >= MIN_PLAYERS && length <= maxSeats(setup)) return this.create(request.seats.reduce(addSeat, setup));
    return { refusal: 'seat-count', detail: `It takes ${MIN_PLAYERS} to ${maxSeats(setup)}, not ${length}.` };
  }

  close(): void {
    this.isClosed = true;
    for (const timer of this.timers) clearInterval(timer);
    for (const table of this.open.values()) this.drop(table);
  }

  private async create(lobby: Setup): Promise<Answer> {
    const { store, times, random } = this.services;
    const at = Date.now();
    const setup = startIfDue(lobby, at, times);
    const entry = { at, setup, start: setup.isInLobby ? undefined : dealMatch(setup, random) };
    for (;;) {
      const code = newCode();
      const result = await store.append(code, 0, entry);
      if (result !== 'taken') return result === 'stored' ? { code } : { refusal: 'unavailable' };
    }
  }

  /** Sits down at the game's public table, and puts a new one in its place if it has started or gone. */
  private async find(
    holder: string,
    request: { game: GameId; face?: string | undefined; id: string },
  ): Promise<Answer> {
    const { store } = this.services;
    const { game, face, id } = request;
    for (;;) {
      const code = await store.publicTable(game);
      const table = code === null ? 'no-table' : await this.load(code);
      if (table === 'server-full') return { refusal: table };
      if (table !== 'no-table' && table.setup.game === game) {
        const refusal = await table.handle(holder, { type: 'sit', name: '', face, id });
        if (refusal === null) return { code: table.code };
        if (refusal === 'unavailable') return { refusal };
      }
      const made = await this.create(emptySetup('public', game, Date.now()));
      if (made.code === undefined) return made;
      await store.replacePublicTable(game, code, made.code);
    }
  }

  private takeNotice(notice: Notice): void {
    if ('reaction' in notice) this.open.get(notice.code)?.devices.sendReaction(notice.reaction);
    else for (const code of notice.codes) this.open.get(code)?.catchUp().catch(this.onError);
  }

  private tick(): void {
    const { times } = this.services;
    // A table stays open long enough to write down that its last people have gone.
    const unusedSince = Date.now() - Math.max(times.away, times.recovery) - times.heartbeat;
    for (const table of this.open.values()) {
      if (table.devices.size === 0 && table.usedAt < unusedSince) this.drop(table);
      else table.storeDueChanges();
    }
  }

  /** Finds the entries whose notice was lost, the tables that have been deleted, and the processes that are alive. */
  private async heartbeat(): Promise<void> {
    if (this.open.size === 0 || this.isBeating) return;
    const { store, times } = this.services;
    const tables = [...this.open.values()];
    this.isBeating = true;
    try {
      const lengths = await store.lengths(tables.map(({ code }) => code));
      for (const table of tables) {
        const length = lengths.get(table.code);
        if (length === undefined) await this.forget(table);
        else if (length > table.length) table.catchUp().catch(this.onError);
      }
      this.aliveProcesses = await store.processesSeenSince(Date.now() - times.processDead);
      await store.markAlive(Date.now());
    } finally {
      this.isBeating = false;
    }
  }

  private async sweep(): Promise<void> {
    const { store, times } = this.services;
    let total = 0;
    for (let count = 1; count > 0 && !this.isClosed; await nextTurn()) {
      count = await store.deleteSomeIdleSince(Date.now() - times.keep);
      total += count;
    }
    if (total > 0) this.log(`Old tables deleted: ${total}.`);
  }

  /** Entries that were appended after the table was deleted go too. */
  private async forget(table: HostedTable): Promise<void> {
    table.devices.sendGone();
    this.drop(table);
    await this.services.store.delete([table.code]);
  }

  private drop(table: HostedTable): void {
    table.close();
    this.open.delete(table.code);
  }
}
