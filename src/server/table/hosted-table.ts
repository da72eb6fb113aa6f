import { setImmediate as nextTurn } from 'node:timers/promises';
import { lastOf } from '../../core/lists.ts';
import type { RefusalCode } from '../../protocol/refusals.ts';
import { Damaged, DatabaseDown } from '../database/database.ts';
import type { EntryRow } from '../database/driver.ts';
import { PAGE_LENGTH } from '../database/table-store.ts';
import { serialQueue } from '../queue.ts';
import type { Services } from '../services.ts';
import { type Device, Devices } from './devices.ts';
import { withDueChanges } from './due-changes.ts';
import type { Entry, Setup } from './entries.ts';
import { LoggedTable } from './logged-table.ts';
import { type Proposal, proposeRequest, proposeSetup, type TableChange } from './proposals.ts';
import { seatOf } from './seats.ts';
import { TableBots } from './table-bots.ts';

/** After a failed write, the server's own entries wait this long. */
const RETRY_MS = 1000;

/** Counts and logs an error under the table that met it. The database logs its own trouble. */
export function reportError({ log, metrics }: Services, code: string | undefined, error: unknown): void {
  if (error instanceof DatabaseDown) return;
  metrics.tableErrors.add(1);
  log.error({ table: code, error }, 'A table failed.');
}

/**
 * One process's copy of a table. People, bots and timers all change it in one way, and one at a time:
 * propose an entry, append it to the log, apply it, and send each device what it may see.
 */
export class HostedTable {
  readonly code: string;
  readonly logged: LoggedTable;
  readonly devices: Devices;
  /** Why this copy is no longer used. */
  closedAs: RefusalCode | null = null;
  /** When a request or a device last came or went, by `performance.now()`. */
  usedAt = performance.now();
  private readonly services: Services;
  private readonly bots: TableBots;
  private readonly queue = serialQueue();
  private readonly openedAt = performance.now();
  /** When the database last failed this table. */
  private troubleAt = -Infinity;
  private isStoringDueChanges = false;

  /** Null if there is no such table. One whose log cannot be played through comes back closed. */
  static async open(code: string, services: Services): Promise<HostedTable | null> {
    const rows = await services.store.read(code, 0);
    if (rows[0]?.n !== 0) return null;
    const table = new HostedTable(code, new LoggedTable(JSON.parse(rows[0].body)), services);
    await table.inTurn(async () => {
      const last = await table.applyRows(rows);
      // Only the machine's clock can tell how long ago that was.
      table.logged.clock.reach(JSON.parse(last.body).at + Date.now() - last.at);
    });
    return table;
  }

  private constructor(code: string, logged: LoggedTable, services: Services) {
    this.code = code;
    this.logged = logged;
    this.services = services;
    this.devices = new Devices(logged, () => ({ code, times: services.times, isBotStuck: this.bots.isStuck }));
    this.bots = new TableBots(logged, services, {
      change: (propose) => this.change(propose),
      onError: (error) => reportError(services, code, error),
      onStuck: () => this.devices.sendTable(),
    });
  }

  addDevice(device: Device): void {
    this.devices.add(device);
    // A watcher is counted at the next tick, by when many have sat down.
    if (device.role === 'stage' || seatOf(this.logged.setup, device.holder)) void this.storeDueChanges();
  }

  removeDevice(device: Device): void {
    this.devices.remove(device);
    this.usedAt = performance.now();
  }

  /** Null once the request has taken effect, now or earlier. Throws `DatabaseDown` if that cannot be known. */
  handle(holder: string, request: TableChange): Promise<RefusalCode | null> {
    this.usedAt = performance.now();
    const sender = () => ({ holder, hasOtherTab: this.devices.countOf(holder) > 1 });
    return this.change(() => proposeRequest(this.logged, request, sender(), this.services));
  }

  /** Takes in what other processes have appended. */
  async catchUp(): Promise<void> {
    await this.inTurn(() => this.readLog());
  }

  /** Does whatever has fallen due. Never rejects. */
  async storeDueChanges(): Promise<void> {
    if (this.isStoringDueChanges || performance.now() < this.troubleAt + RETRY_MS) return;
    this.isStoringDueChanges = true;
    let arrivalsSeen = 0;
    const due = () => {
      arrivalsSeen = this.devices.arrivalCount;
      return this.dueSetup();
    };
    try {
      const isDue = due() !== this.logged.setup;
      const refusal = isDue && (await this.change(() => proposeSetup(this.logged, due(), this.services)));
      if (!refusal) this.devices.forgetArrivals(arrivalsSeen);
    } catch (error) {
      if (!(error instanceof DatabaseDown)) this.fail(error);
    } finally {
      this.isStoringDueChanges = false;
    }
  }

  close(cause: RefusalCode): void {
    this.closedAs ??= cause;
    this.devices.drop(cause);
    this.bots.stop();
  }

  /** An entry that loses the race for its number, and a refusal, are worked out again if the log has moved on. */
  private change(propose: () => Proposal): Promise<RefusalCode | null> {
    return this.inTurn(async () => {
      for (;;) {
        const proposal = propose();
        if (proposal === null) return null;
        const refusal = typeof proposal === 'string' ? proposal : await this.append(proposal);
        if (refusal === null || !(await this.readLog())) return refusal;
        if (this.closedAs) return this.closedAs;
        // What was read may have ended a bot's turn, as when its person is back.
        this.bots.update();
      }
    });
  }

  private async append(entry: Entry): Promise<RefusalCode | null> {
    const { store, metrics, log } = this.services;
    const body = JSON.stringify(entry);
    const result = await store.append(this.code, this.logged.length, body);
    if (result === 'refused') this.troubleAt = performance.now();
    if (result !== 'stored') return result === 'taken' ? 'stale' : 'unavailable';
    this.apply(entry, body.length);
    const { setup, match } = this.logged;
    if ('moves' in entry) metrics.moves.add(entry.moves.length);
    if ('moves' in entry && match?.live.toAct === null) {
      metrics.finishedMatches.add(1);
      log.info({ game: setup.game, seats: setup.seats.length, moves: match.live.moveCount }, 'A match ended.');
    }
    return null;
  }

  private apply(entry: Entry, size: number): void {
    const { logged, devices } = this;
    const [setup, guessChanges] = [logged.setup, logged.match?.guesses?.changes];
    logged.apply(entry, size);
    if ('moves' in entry) devices.sendMoves(entry);
    const isNews =
      logged.setup !== setup || logged.match?.guesses?.changes !== guessChanges || 'shown' in entry || 'cue' in entry;
    if (isNews || !logged.turn) devices.sendTable();
    devices.release();
    // Comings and goings are written past the log's limit, but not for ever.
    if (logged.size > 2 * this.services.limits.logSize) this.close('too-long');
  }

  /** Whether there was anything new. */
  private async readLog(): Promise<boolean> {
    const rows = await this.services.store.read(this.code, this.logged.length);
    if (rows.length > 0) await this.applyRows(rows);
    return rows.length > 0;
  }

  /** Applies a page of the log and those after it, and gives the last row. */
  private async applyRows(rows: readonly EntryRow[]): Promise<EntryRow> {
    for (const { n, body } of rows) {
      if (n !== this.logged.length) throw new Damaged('An entry is missing.');
      this.apply(JSON.parse(body), body.length);
    }
    if (rows.length < PAGE_LENGTH || this.closedAs) return lastOf(rows);
    await nextTurn();
    const more = await this.services.store.read(this.code, this.logged.length);
    return more.length > 0 ? this.applyRows(more) : lastOf(rows);
  }

  /** Runs a job after all earlier ones. An error that is not the database's closes this table, and no other. */
  private inTurn<Result>(job: () => Promise<Result>): Promise<Result | RefusalCode> {
    return this.queue(async () => {
      if (this.closedAs) return this.closedAs;
      try {
        return await job();
      } catch (error) {
        if (!(error instanceof DatabaseDown)) return this.fail(error);
        this.troubleAt = performance.now();
        throw error;
      } finally {
        if (!this.closedAs) this.bots.update();
      }
    });
  }

  private fail(error: unknown): 'damaged' {
    reportError(this.services, this.code, error);
    this.close('damaged');
    return 'damaged';
  }

  private dueSetup(): Setup {
    const { times, processes } = this.services;
    const { setup, match, clock, turn, stageDueAt } = this.logged;
    // Whoever opens the table next works out its time from the last entry's, so a step calls for a new entry.
    return withDueChanges(clock.hasMachineClockStepped ? { ...setup } : setup, {
      now: clock.now(),
      times,
      processId: processes.ownId,
      isAlive: processes.isAlive,
      isRecovering: performance.now() < Math.max(this.openedAt, this.troubleAt) + times.recovery,
      presence: this.devices,
      turn,
      stageDueAt,
      isCutShort: match?.isCutShort === true,
    });
  }
}
